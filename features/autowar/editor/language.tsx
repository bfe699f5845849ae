import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { render } from "preact";
import { LETTERS } from "../../../engine/autowar/commands.ts";
import type { Language } from "../../../platform/language.ts";
import { commandHelp } from "../command_strings.ts";
import { commandAt, definitionOf, sourceOf } from "../source.ts";
import { CommandHelp } from "./command_help.tsx";

/** Completion, hover help, and the jump to a label by F12 or a click with Ctrl or ⌘. */
export function autowarLanguage(language: Language): Extension {
  return [
    autocompletion({
      override: [(context) => complete(context, language)],
      icons: false,
      maxRenderedOptions: 30,
    }),
    hoverTooltip((view, offset) => helpTooltip(view, offset, language), { hideOnChange: true }),
    keymap.of([
      { key: "F12", run: (view) => jumpToLabel(view, view.state.selection.main.head) },
      { key: "Tab", run: acceptCompletion },
    ]),
    EditorView.domEventHandlers({
      mousedown: (event, view) =>
        (event.ctrlKey || event.metaKey) && jumpToLabel(view, view.posAtCoords(event, false)),
    }),
  ];
}

function helpTooltip(view: EditorView, offset: number, language: Language): Tooltip | null {
  // A tap counts as hovering, but it already puts the same help under the editor.
  if (!matchMedia("(hover: hover)").matches) return null;
  const node = commandAt(view.state.doc.toString(), offset);
  if (!node) return null;
  const dom = Object.assign(document.createElement("div"), { className: "cm-help" });
  render(<CommandHelp letter={node.command.letter} lang={language} />, dom);
  return { pos: node.span.from, end: node.span.to, above: true, create: () => ({ dom }) };
}

function jumpToLabel(view: EditorView, offset: number): boolean {
  const text = view.state.doc.toString();
  const definition = definitionOf(text, commandAt(text, offset));
  if (!definition) return false;
  view.focus();
  view.dispatch({
    selection: { anchor: definition.from, head: definition.to },
    scrollIntoView: true,
  });
  return true;
}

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
  return sourceOf(text).program().labels.map(({ name }) => ({ label: name }));
}

function commandOptions(typed: string, language: Language): Completion[] {
  return LETTERS.map((letter) => commandHelp(letter, language))
    .filter(({ name }) => name.startsWith(typed.toUpperCase()))
    .map(({ name, time, summary }) => ({ label: name, detail: time, info: summary }));
}
