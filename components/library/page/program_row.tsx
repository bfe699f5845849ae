import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pageUrl, type Site } from "../../../content/site.ts";
import { libraryStrings } from "../../../content/strings/library.ts";
import { libraryPageStrings } from "../../../content/strings/library_page.ts";
import type { BattleGameId } from "../../../engine/game_id.ts";
import type { NamedText } from "../../../engine/program.ts";
import { downloadProgram } from "../../../services/library/export.ts";
import { SYNTAXES } from "../../../engine/syntaxes.ts";
import { createProgram, setDeleted } from "../../../services/library/library.ts";
import { rememberChoice } from "../../../services/library/open_choice.ts";
import type { SavedProgram } from "../../../services/library/records.ts";
import { linkUrl } from "../../../services/links/links.ts";
import { toast } from "../../../services/toast.ts";
import { ShareButton } from "../../links/share_button.tsx";
import { useSite, useStrings } from "../../site.tsx";
import { IconButton } from "../../ui/icon.tsx";
import { COPY, DOWNLOAD, EDIT, MORE, TRASH } from "../../ui/icons.ts";
import { HISTORY } from "../icons.ts";
import { MenuDialog } from "../menu_dialog.tsx";
import { RevisionsDialog } from "../revisions_dialog.tsx";
import { formatWhen } from "../when.ts";
import { GameMark } from "./game_mark.tsx";
import { RenameDialog } from "./rename_dialog.tsx";

export function ProgramRow({ program }: { program: SavedProgram }): VNode {
  const site = useSite();
  const t = { ...useStrings(libraryStrings), ...useStrings(libraryPageStrings) };
  const [dialog, setDialog] = useState<"menu" | "rename" | "revisions" | null>(null);
  const close = (): void => setDialog(null);
  const { id, game, name, text } = program;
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
  const fight = game === "mk61" ? undefined : (earlier: NamedText): void => {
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
          <strong>{name}</strong>
          <span class="muted">{t.games[game]} · {formatWhen(program.editedAt, site.lang)}</span>
        </span>
      </a>
      <ShareButton
        compact
        offers={() => [{ kind: "program", game, name, text }]}
        strip={SYNTAXES[game].strip}
      />
      <IconButton shape={MORE} label={t.actionsFor(name)} onClick={() => setDialog("menu")} />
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
