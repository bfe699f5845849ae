import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { LETTERS } from "../../../engine/autowar/commands.ts";
import type { Language } from "../../../platform/language.ts";
import { commandHelp } from "../command_strings.ts";
import { sourceOf } from "../source.ts";

/** A command up to the place of its label, and as much of the label as has been typed. */
const BEFORE_LABEL = /^\p{Lu}[\p{Lu}\d.=+<>-]*?(?:\.|(?=\p{Ll}))(\p{Ll}[\p{Ll}\d_]*)?$/u;

export function complete(context: CompletionContext, language: Language): CompletionResult | null {
  const { state, pos, explicit } = context;
  const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  if (before.includes("*")) return null;
  const word = before.split(/[\s:]/).at(-1)!;

  const offer = (typed: string, options: Completion[]): CompletionResult | null =>
    // A list under a finished word would take the Enter that was meant for a new line.
    !explicit && options.some(({ label }) => label === typed)
      ? null
      : { from: pos - typed.length, options };

  const jump = BEFORE_LABEL.exec(word);
  if (jump) return offer(jump[1] ?? "", labelOptions(state.doc.toString()));
  const startsCommand = explicit ? /^[a-z]*$/i : /^([a-z]+|[A-Z]{2,})$/;
  return startsCommand.test(word) ? offer(word, commandOptions(word, language)) : null;
}

function labelOptions(text: string): Completion[] {
  return sourceOf(text).labels.map(({ name }) => ({ label: name }));
}

function commandOptions(typed: string, language: Language): Completion[] {
  return LETTERS.map((letter) => commandHelp(letter, language))
    .filter(({ name }) => name.startsWith(typed.toUpperCase()))
    .map(({ name, time, summary }) => ({ label: name, detail: time, info: summary }));
}
