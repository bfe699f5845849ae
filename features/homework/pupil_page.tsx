// The pupil's page: the level in its address, or a way to open one.
import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameId } from "../../engine/descriptors.ts";
import type { Parsed } from "../../engine/diagnostic.ts";
import { decodeLevelLink, levelChecksum } from "../../engine/levels/format.ts";
import type { Level } from "../../engine/levels/level.ts";
import { type BattleViews, type GameViews, useGame } from "../../platform/game_views.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { SHARE } from "../../platform/ui/icons.ts";
import { lazyComponent } from "../../platform/ui/use_lazy.ts";
import { checkPlayable } from "../levels/grader.ts";
import type { LevelProps } from "../levels/level_screen.tsx";
import type { LevelWords } from "../levels/words.ts";
import { openedLevels } from "./kept_levels.ts";
import { isLinkFragment, levelUrl, MARKING_PATH } from "./links.ts";
import { homeworkStrings } from "./strings.ts";

const HandInDialog = lazyComponent(async () => (await import("./hand_in.tsx")).HandInDialog);
const LevelChooser = lazyComponent(async () => (await import("./level_chooser.tsx")).LevelChooser);
const Problem = lazyComponent(async () => (await import("./problem.tsx")).Problem);

interface PupilPageProps {
  game: GameId;
  Screen: ComponentType<LevelProps>;
  words: LevelWords;
}

export function PupilPage({ game, Screen, words }: PupilPageProps): VNode {
  const t = useStrings(homeworkStrings);
  const site = useSite();
  const views = useGame(game);
  const opened = useLinkedLevel(game);
  const [handedIn, setHandedIn] = useState<string | null>(null);
  useEffect(() => setHandedIn(null), [opened]);

  if (typeof opened === "object" && opened.ok) {
    const level = opened.value;
    const id = `homework/${levelChecksum(level)}`;
    const button = ({ text }: { text: string }, primary?: boolean): VNode => (
      <button
        type="button"
        class={primary ? "button primary" : "button"}
        onClick={() => setHandedIn(text)}
      >
        <Icon shape={SHARE} />
        {t.handIn}
      </button>
    );
    return (
      <>
        {handedIn !== null && (
          <HandInDialog
            {...{ level, words }}
            text={handedIn}
            onClose={() => setHandedIn(null)}
          />
        )}
        <Screen
          key={id}
          {...{ id, level }}
          manual={manualOf(views)}
          actions={button}
          next={(done) => button(done, true)}
        />
      </>
    );
  }

  return (
    <div class="homework-open stack">
      <h1>{t.homework}</h1>
      {opened === "opening" ? <progress aria-label={t.opening} /> : (
        <>
          {opened !== "none" && <Problem diagnostics={opened.diagnostics} />}
          <p>{t.aboutOpening}</p>
          <section class="panel stack">
            <LevelChooser
              earlier={openedLevels()}
              earlierTitle={t.openedBefore}
              onChoose={(level) => location.assign(levelUrl(site, level))}
            />
          </section>
          <p>
            <a href={pageUrl(site, MARKING_PATH)}>{t.forTeachers}</a>
          </p>
        </>
      )}
    </div>
  );
}

/** The page to read first, since a teacher's level names none. */
function manualOf(game: GameViews | BattleViews): string {
  return "challenge" in game ? game.challenge.manual : "/manual/mk61/programs";
}

type Opened = "opening" | "none" | Parsed<Level>;

/** Follows the address. A level of another game goes on to that game's page. */
function useLinkedLevel(game: GameId): Opened {
  const site = useSite();
  const [opened, setOpened] = useState<Opened>("opening");
  useEffect(() => {
    let shown = "";
    async function follow(): Promise<void> {
      const { hash } = location;
      // "Skip to the content" must not take the level out of the address.
      if (shown && hash && !isLinkFragment(hash)) {
        return history.replaceState(history.state, "", shown);
      }
      shown = isLinkFragment(hash) ? hash : "";
      if (!shown) return setOpened("none");
      const read = decodeLevelLink(hash);
      if (read.ok && read.value.game !== game) return location.replace(levelUrl(site, read.value));
      const checked = read.ok ? await checkPlayable(read.value) : read;
      if (shown !== hash) return;
      if (checked.ok) openedLevels().keep(checked.value);
      setOpened(checked);
    }
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return opened;
}
