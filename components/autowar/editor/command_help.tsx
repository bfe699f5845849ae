import type { VNode } from "preact";
import { commandHelp } from "../../../content/autowar_commands.ts";
import type { Language } from "../../../content/language.ts";
import { autowarEditorStrings } from "../../../content/strings/autowar_editor.ts";
import type { Letter } from "../../../engine/autowar/commands.ts";

/** What a command does and costs: the hover tooltip, and the hint under the editor. */
export function CommandHelp({ letter, lang }: { letter: Letter; lang: Language }): VNode {
  const help = commandHelp(letter, lang);
  return (
    <>
      <b>{help.name}</b> {help.summary} <small>{autowarEditorStrings[lang].costs(help)}</small>
    </>
  );
}
