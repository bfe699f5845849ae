// What can be done with the challenger's bot, and with the player's answer.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { START } from "../../engine/contest/game.ts";
import { type BattleLevel, trialScenario } from "../../engine/levels/level.ts";
import type { LinkPayload } from "../../engine/links/mod.ts";
import type { NamedText, Program } from "../../engine/program.ts";
import type { BattleViews } from "../../platform/game_views.ts";
import type { Language } from "../../platform/language.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import type { Choice } from "../../platform/ui/choice_list.tsx";
import { Icon, IconButton } from "../../platform/ui/icon.tsx";
import { CHECK, DOWNLOAD, EDIT, FOLDER, MORE, PLAY, SHARE } from "../../platform/ui/icons.ts";
import { toast } from "../../platform/ui/toast.ts";
import { lazyComponent } from "../../platform/ui/use_lazy.ts";
import { addToLibrary, savedPrograms } from "../library/library.ts";
import { linkUrl } from "../links/links.ts";
import { challengeStrings } from "./strings.ts";

const MenuDialog = lazyComponent(async () =>
  (await import("../../platform/ui/choice_list.tsx")).MenuDialog
);
const BotPicker = lazyComponent(async () => (await import("../library/bot_picker.tsx")).BotPicker);
const ShareDialog = lazyComponent(async () =>
  (await import("../links/share_dialog.tsx")).ShareDialog
);

interface AnswerProps {
  game: BattleViews;
  answer(): Program;
}

interface TheirBotProps extends Pick<AnswerProps, "answer"> {
  challenger: Program;
  level: BattleLevel;
  /** The index of the battle on the board. */
  trial: number;
}

/** Watching, copying and saving the challenger's bot. */
function useTheirBot({ challenger, level, trial, answer }: TheirBotProps): Record<string, Choice> {
  const site = useSite();
  const t = useStrings(challengeStrings);
  const { name } = challenger;

  function watch(): void {
    const own = answer();
    const scenario = trialScenario(level, trial, own.text);
    const names = [own.name, name];
    location.assign(
      linkUrl(site, { kind: "battle", scenario, names, moment: START, selected: null }),
    );
  }
  const edit = (): void => location.assign(linkUrl(site, { kind: "program", ...challenger }));
  const keep = (): Promise<void> => save(challenger, site.lang);
  return {
    watch: { label: t.watch, detail: t.watchDetail, shape: PLAY, choose: watch },
    edit: { label: t.editCopy, detail: t.editCopyDetail(name), shape: EDIT, choose: edit },
    save: { label: t.saveTheirs, detail: t.saveTheirsDetail(name), shape: DOWNLOAD, choose: keep },
  };
}

/** They stand in the verdict's line while it has nothing to say. The menu always has them. */
export function TheirBotButtons(props: TheirBotProps): VNode {
  const names: Record<string, string> = useStrings(challengeStrings).short;
  return (
    <div class="challenge-buttons">
      {Object.entries(useTheirBot(props)).map(([key, { detail, choose }]) => (
        <button key={key} type="button" class="button quiet" title={detail} onClick={choose}>
          {names[key]}
        </button>
      ))}
    </div>
  );
}

interface ChallengeMenuProps extends TheirBotProps, AnswerProps {
  onPick(bot: NamedText): void;
}

export function ChallengeMenu(props: ChallengeMenuProps): VNode {
  const { game, level, answer } = props;
  const site = useSite();
  const t = useStrings(challengeStrings);
  const [showing, show] = useState<"menu" | "picker" | null>(null);
  const choices: Choice[] = [
    ...Object.values(useTheirBot(props)),
    { label: t.pick, shape: FOLDER, choose: () => show("picker") },
    { label: t.keep, shape: CHECK, choose: () => save(answer(), site.lang) },
  ];
  return (
    <>
      <IconButton shape={MORE} label={t.more} onClick={() => show("menu")} />
      {showing === "menu" && (
        <MenuDialog
          title={level.title}
          choices={choices}
          onClose={() => show(null)}
        />
      )}
      {showing === "picker" && (
        <BotPicker
          game={game.id}
          builtIns={game.builtIns}
          startAt={savedPrograms(game.id).length > 0 ? "library" : "built-in"}
          onPick={props.onPick}
          onClose={() => show(null)}
        />
      )}
    </>
  );
}

/** What a win offers. */
export function AnswerButtons({ game, answer }: AnswerProps): VNode {
  const { lang } = useSite();
  const t = useStrings(challengeStrings);
  const [payloads, setPayloads] = useState<LinkPayload[]>([]);
  const send = (): void => setPayloads([{ kind: "program", ...answer() }]);
  return (
    <>
      <button type="button" class="button primary" autofocus onClick={send}>
        <Icon shape={SHARE} />
        {t.send}
      </button>
      <button type="button" class="button" onClick={() => save(answer(), lang)}>{t.keep}</button>
      {payloads.length > 0 && (
        <ShareDialog
          title={t.send}
          payloads={payloads}
          strip={game.syntax.strip}
          onClose={() => setPayloads([])}
        />
      )}
    </>
  );
}

async function save(bot: Program, lang: Language): Promise<void> {
  toast(challengeStrings[lang].saved((await addToLibrary(bot)).name));
}
