import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type BattleGameId, isBattleGame } from "../../../engine/descriptors.ts";
import type { NamedText } from "../../../engine/program.ts";
import { SYNTAXES } from "../../../engine/syntaxes.ts";
import { downloadProgram } from "../../../platform/download.ts";
import { useGameWords } from "../../../platform/game_views.ts";
import { formatWhen } from "../../../platform/language.ts";
import { pageUrl, type Site } from "../../../platform/site.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { MenuDialog } from "../../../platform/ui/choice_list.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { COPY, DOWNLOAD, EDIT, HISTORY, MORE, SHARE, TRASH } from "../../../platform/ui/icons.ts";
import { toast } from "../../../platform/ui/toast.ts";
import { linkUrl } from "../../links/links.ts";
import { ShareDialog } from "../../links/share_dialog.tsx";
import { linkStrings } from "../../links/strings.ts";
import { createProgram, setDeleted } from "../library.ts";
import { rememberChoice } from "../open_choice.ts";
import { authorOf, type SavedProgram } from "../records.ts";
import { RevisionsDialog } from "../revisions_dialog.tsx";
import { credit, libraryStrings } from "../strings.ts";
import { GameMark } from "./game_mark.tsx";
import { RenameDialog } from "./rename_dialog.tsx";
import { libraryPageStrings } from "./strings.ts";

export function ProgramRow({ program }: { program: SavedProgram }): VNode {
  const site = useSite();
  const wordsOf = useGameWords();
  const t = { ...useStrings(libraryStrings), ...useStrings(libraryPageStrings) };
  const { share } = useStrings(linkStrings);
  const [dialog, setDialog] = useState<"share" | "menu" | "rename" | "revisions" | null>(null);
  const close = (): void => setDialog(null);
  const { id, game, name, text } = program;
  const details = [
    wordsOf(game).shortName,
    credit(program, site.lang),
    formatWhen(program.editedAt, site.lang),
  ];
  const payloads = [{ kind: "program", game, name, text, author: authorOf(program) } as const];
  const choose = (): void => rememberChoice(game, { id });

  function remove(): void {
    setDeleted(id, true);
    toast(t.removed(name), { action: { label: t.undo, run: () => setDeleted(id, false) } });
  }

  const choices = [
    { label: t.rename, shape: EDIT, choose: () => setDialog("rename") },
    { label: t.duplicate, shape: COPY, choose: () => createProgram(program) },
    { label: t.revisions, shape: HISTORY, choose: () => setDialog("revisions") },
    { label: t.exportFile, shape: DOWNLOAD, choose: () => downloadProgram(program) },
    { label: t.remove, shape: TRASH, choose: remove },
  ];
  const fight = !isBattleGame(game) ? undefined : (earlier: NamedText): void => {
    choose();
    location.assign(duelUrl(site, game, [program, earlier]));
  };

  return (
    <li class="program-row">
      <a
        href={pageUrl(site, `/${game}`)}
        onClick={choose}
        onAuxClick={choose}
        onContextMenu={choose}
      >
        <GameMark game={game} />
        <span>
          <strong translate={false}>{name}</strong>
          <span class="muted">
            {details.filter(Boolean).join(" · ")}
          </span>
        </span>
      </a>
      <IconButton shape={SHARE} label={share} onClick={() => setDialog("share")} />
      <IconButton shape={MORE} label={t.actionsFor(name)} onClick={() => setDialog("menu")} />
      {dialog === "share" && (
        <ShareDialog payloads={payloads} strip={SYNTAXES[game].strip} onClose={close} />
      )}
      {dialog === "menu" && <MenuDialog title={name} choices={choices} onClose={close} />}
      {dialog === "rename" && <RenameDialog program={program} onClose={close} />}
      {dialog === "revisions" && (
        <RevisionsDialog program={program} onFight={fight} onClose={close} />
      )}
    </li>
  );
}

function duelUrl(site: Site, game: BattleGameId, sides: NamedText[]): string {
  return linkUrl(site, {
    kind: "battle",
    scenario: { game, programs: sides.map(({ text }) => text) },
    names: sides.map(({ name }) => name),
    moment: { tick: 0, step: 0 },
    selected: null,
  });
}
