import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { render } from "preact";
import type { Language } from "../../../platform/language.ts";
import { commandAt, definitionOf } from "../source.ts";
import { CommandHelp } from "./command_help.tsx";
import { complete } from "./completion.ts";

/** Completion, hover help, and the jump to a label by F12 or a click with Ctrl or ⌘. */
export function autowarLanguage(language: Language): Extension {
  return [
    autocompletion({ override: [(context) => complete(context, language)], icons: false }),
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
