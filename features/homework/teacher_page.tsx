// The teacher's page: a level, the class's chat, and the marks.
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameId } from "../../engine/descriptors.ts";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { decodeLevelLink, levelChecksum } from "../../engine/levels/format.ts";
import { readChat } from "../../engine/levels/gradebook.ts";
import { type Level, neededTrials } from "../../engine/levels/level.ts";
import { useGames, useGameWords } from "../../platform/game_views.ts";
import type { Bilingual } from "../../platform/language.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import type { StoredWork } from "../../platform/store/stored_work.ts";
import { ChooseFiles } from "../../platform/ui/choose_files.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { FOLDER, SHARE, TRASH } from "../../platform/ui/icons.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import { PasteArea } from "../../platform/ui/paste_field.tsx";
import { singleClick } from "../../platform/ui/run_click.ts";
import { useLazy } from "../../platform/ui/use_lazy.ts";
import { WayBack } from "../../platform/ui/way_back.tsx";
import { WithCode } from "../../platform/ui/with_code.tsx";
import { checkPlayable } from "../levels/grader.ts";
import type { LevelWords } from "../levels/words.ts";
import type { SetLevel } from "./campaign_levels.ts";
import { chatInFile } from "./files.ts";
import { sharedLevels } from "./kept_levels.ts";
import { LevelChooser } from "./level_chooser.tsx";
import { isLinkFragment } from "./links.ts";
import { MAKE_A_LEVEL, MAKER_ANCHOR } from "./make_level.tsx";
import {
  levelsOf,
  levelToMark,
  losesLinks,
  type Marking,
  NO_MARKING,
  setLevel,
  shortened,
  storedMarking,
} from "./marking.ts";
import { LeftOut, MarksTable } from "./marks_table.tsx";
import { Problem, Reason } from "./problem.tsx";
import { ShareLevel } from "./share_level.tsx";
import { homeworkStrings } from "./strings.ts";

export function TeacherPage({ words }: { words: Record<GameId, Bilingual<LevelWords>> }): VNode {
  const t = useStrings(homeworkStrings);
  const { lang } = useSite();
  const [stored] = useState(storedMarking);
  const linkProblems = useLinkedLevel(stored);
  const marking = stored.value;
  const shared = sharedLevels().items.value;
  const chat = useMemo(() => readChat(marking.chat), [marking.chat]);
  const levels = useMemo(() => levelsOf(chat, shared.map(({ work }) => work)), [chat, shared]);
  const set = useMemo(() => levelToMark(marking.chosen, levels, chat), [marking.chosen, levels]);
  const others = levels.filter((level) => !set?.checksums.includes(levelChecksum(level)));
  const choose = (chosen: SetLevel): void =>
    stored.replace({ ...stored.peek(), chosen, anyLevel: false });
  const hasLinks = chat.answers.length + chat.damaged.length > 0;

  return (
    <div class="homework">
      <h1>{t.homework}</h1>
      <div class="stack">
        <Problem diagnostics={linkProblems} />
        <LevelPanel
          level={set?.level}
          words={set ? words[set.level.game][lang] : undefined}
          others={others}
          onChoose={choose}
        />
        <ChatPanel stored={stored} />
      </div>
      <div class="stack homework-main" data-empty={!set && !marking.chat.trim()}>
        {set && hasLinks && (
          <MarksTable
            set={set}
            chat={chat}
            words={words[set.level.game][lang]}
            anyLevel={marking.anyLevel}
            onAnyLevel={(anyLevel) => stored.value = { ...marking, anyLevel }}
          />
        )}
        {!set && hasLinks && <Notice tone="warning">{t.needLevel(chat.answers.length)}</Notice>}
        {!set && <LeftOut skipped={chat.damaged} />}
        {!hasLinks && marking.chat.trim() && <Notice tone="warning">{t.noAnswers}</Notice>}
        {!hasLinks && <HowTo />}
      </div>
    </div>
  );
}

/** A level in the address starts a new marking, and is then taken out of it. */
function useLinkedLevel(stored: StoredWork<Marking>): Diagnostic[] {
  const [problems, setProblems] = useState<Diagnostic[]>([]);
  useEffect(() => {
    async function follow(): Promise<void> {
      const { hash, pathname, search } = location;
      if (!isLinkFragment(hash)) return;
      const read = decodeLevelLink(hash);
      const [checked] = await Promise.all([
        read.ok ? checkPlayable(read.value) : read,
        stored.ready,
      ]);
      setProblems(checked.ok ? [] : checked.diagnostics);
      if (!checked.ok) return;
      if (!stored.peek().chosen?.checksums.includes(levelChecksum(checked.value))) {
        stored.replace({ ...NO_MARKING, chosen: setLevel(checked.value) });
      }
      history.replaceState(history.state, "", pathname + search);
    }
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return problems;
}

function HowTo(): VNode {
  const t = useStrings(homeworkStrings);
  return (
    <section class="panel stack homework-how">
      <h2>{t.howTitle}</h2>
      <ol>{t.howSteps.map((step) => <li key={step}>{step}</li>)}</ol>
      <p class="muted">
        {t.privacy} <a href={pageUrl(useSite(), "/manual/guide/teachers")}>{t.guide}</a>
      </p>
    </section>
  );
}

function MakerLinks(): VNode {
  const site = useSite();
  const makeALevel = useStrings(MAKE_A_LEVEL);
  return (
    <nav class="field" aria-label={makeALevel}>
      <span>{makeALevel}</span>
      <div class="homework-buttons">
        {useGames().map(({ id, words }) => (
          <a key={id} class="button" href={`${pageUrl(site, `/${id}`)}#${MAKER_ANCHOR}`}>
            {words[site.lang].shortName}
          </a>
        ))}
      </div>
    </nav>
  );
}

interface LevelPanelProps {
  level?: Level;
  words?: LevelWords;
  /** The chat's other levels. */
  others: Level[];
  onChoose(set: SetLevel): void;
}

function LevelPanel({ level, words, others, onChoose }: LevelPanelProps): VNode {
  const t = useStrings(homeworkStrings);
  const wordsOf = useGameWords();
  const [dialog, setDialog] = useState<"choose" | "share" | null>(null);
  const close = (): void => setDialog(null);
  const choose = (set: SetLevel): void => {
    close();
    onChoose(set);
  };
  return (
    <section class="panel stack homework-level" aria-label={t.level}>
      <h2>{level ? level.title || t.level : t.level}</h2>
      {!level || !words ? <p class="muted">{t.aboutNoLevel}</p> : (
        <>
          <p>
            <WithCode text={level.task} />
          </p>
          <p class="muted">
            {[
              wordsOf(level.game).shortName,
              t.trialsToPass(neededTrials(level), level.trials.length),
              level.cap !== undefined && t.cap(words.size(level.cap)),
              level.small !== undefined && t.starFor(words.size(level.small)),
              level.quick !== undefined && t.starFor(words.time(level.quick)),
            ].filter(Boolean).join(" · ")}
          </p>
        </>
      )}
      <div class="homework-buttons">
        <button
          type="button"
          class={level ? "button" : "button primary"}
          onClick={() => setDialog("choose")}
        >
          <Icon shape={FOLDER} />
          {level ? t.anotherLevel : t.chooseLevel}
        </button>
        {level && (
          <button type="button" class="button primary" onClick={() => setDialog("share")}>
            <Icon shape={SHARE} />
            {t.handOut}
          </button>
        )}
      </div>
      {others.length > 0 && (
        <div class="field">
          <span>{t.otherLevels}</span>
          <div class="row">
            {others.map((other, index) => (
              <button
                key={index}
                type="button"
                class="button"
                onClick={singleClick(() => onChoose(setLevel(other)))}
              >
                {other.title || "?"}
              </button>
            ))}
          </div>
        </div>
      )}
      <MakerLinks />
      {dialog === "choose" && (
        <Dialog title={t.chooseLevel} onClose={close}>
          <CampaignChoice onChoose={choose} />
          <LevelChooser
            earlier={sharedLevels()}
            earlierTitle={t.sharedBefore}
            onChoose={(level) => choose(setLevel(level))}
          />
        </Dialog>
      )}
      {dialog === "share" && level && (
        <Dialog title={level.title || t.level} onClose={close}>
          <ShareLevel level={level} />
        </Dialog>
      )}
    </section>
  );
}

function CampaignChoice({ onChoose }: Pick<LevelPanelProps, "onChoose">): VNode {
  const t = useStrings(homeworkStrings);
  const { lang } = useSite();
  const games = useGames();
  const campaign = useLazy(true, () => import("./campaign_levels.ts"));
  const [id, setId] = useState("");
  const titles = campaign?.campaignTitles(lang) ?? [];
  const picked = campaign?.campaignLevel(id, lang);
  return (
    <>
      <label class="field">
        <span>{t.fromCampaign}</span>
        <select value={id} onChange={(event) => setId(event.currentTarget.value)}>
          <option value="">{campaign ? "–" : t.opening}</option>
          {games.map((game) => (
            <optgroup key={game.id} label={game.words[lang].shortName}>
              {titles.filter((level) => level.game === game.id).map(({ id, title }, index) => (
                <option key={id} value={id}>{`${index + 1}. ${title}`}</option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      {picked && (
        <>
          <p>
            <WithCode text={picked.level.task} />
          </p>
          <button type="button" class="button primary" onClick={() => onChoose(picked)}>
            {t.takeLevel}
          </button>
        </>
      )}
    </>
  );
}

function ChatPanel({ stored }: { stored: StoredWork<Marking> }): VNode {
  const t = useStrings(homeworkStrings);
  const marking = stored.value;
  const [refused, setRefused] = useState<{ name: string; diagnostics: Diagnostic[] }[]>([]);

  async function addFiles(files: File[]): Promise<void> {
    const read = await Promise.all(
      // So that an author's newest file is the one that counts.
      files.toSorted((a, b) => a.lastModified - b.lastModified).map(async (file) => ({
        name: file.name,
        ...await chatInFile(file),
      })),
    );
    setRefused(read.filter(({ ok }) => !ok));
    const texts = [stored.peek().chat, ...read.map((file) => file.ok ? file.value : "")];
    stored.value = { ...stored.peek(), chat: shortened(texts.filter(Boolean).join("\n")) };
  }

  return (
    <section class="panel stack" aria-label={t.answers}>
      <h2>{t.answers}</h2>
      <PasteArea
        label={t.pasteChat}
        text={marking.chat}
        onInput={(text) => {
          const chat = shortened(text);
          if (losesLinks(marking.chat, chat)) stored.replace({ ...marking, chat });
          else stored.value = { ...marking, chat };
        }}
      />
      <div class="homework-buttons">
        <ChooseFiles label={t.addFiles} multiple onChoose={addFiles} />
        {(marking.chat || marking.chosen) && (
          <button
            type="button"
            class="button"
            onClick={singleClick(() => stored.replace(NO_MARKING))}
          >
            <Icon shape={TRASH} />
            {t.startOver}
          </button>
        )}
      </div>
      {refused.map(({ name, diagnostics }, index) => (
        <Notice key={index} tone="danger">
          <bdi>{name}</bdi>: <Reason diagnostics={diagnostics} />
        </Notice>
      ))}
      <WayBack
        replaced={stored.kept}
        label={t.earlierMarking}
        describe={({ chosen, chat }) => t.describeMarking(chosen?.level.title, chat.length)}
        present={marking}
        onRestore={stored.replace}
      />
    </section>
  );
}
