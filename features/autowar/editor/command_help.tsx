import type { VNode } from "preact";
import type { Letter } from "../../../engine/autowar/commands.ts";
import type { Language } from "../../../platform/language.ts";
import { commandHelp } from "../command_strings.ts";
import { autowarEditorStrings } from "./strings.ts";

/** What a command does and costs: the hover tooltip, and the hint under the editor. */
export function CommandHelp({ letter, lang }: { letter: Letter; lang: Language }): VNode {
  const help = commandHelp(letter, lang);
  return (
    <>
      <b>{help.name}</b> {help.summary} <small>{autowarEditorStrings[lang].costs(help)}</small>
    </>
  );
}
