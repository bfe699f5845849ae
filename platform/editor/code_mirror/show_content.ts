import { isolateHistory } from "@codemirror/commands";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import {
  Annotation,
  Compartment,
  EditorState,
  type Extension,
  type StateEffect,
} from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Span } from "../../../engine/diagnostic.ts";
import type { Language } from "../../language.ts";
import type { EditorContent, Problem } from "../editor_props.ts";
import { editorStrings } from "../strings.ts";
import { setLockedLines } from "./gutter.ts";
import { breakpointLayer, heatLayer, litLayer, showTokens } from "./layers.ts";
import { type Offsets, offsetsOf, smallestChange, withPlainLineEnds } from "./offsets.ts";

/** Marks a change that the reader did not make, and that must not be reported back. */
export const fromOutside = Annotation.define<boolean>();

export const modeSlot = new Compartment();

/** Brings the view from `shown` to `content`, touching only what differs. */
export function showContent(
  view: EditorView,
  content: EditorContent,
  shown: EditorContent | null,
  language: Language,
): void {
  const newText = content.text !== shown?.text;
  if (newText) showText(view, withPlainLineEnds(content.text));

  const differs = (part: (content: EditorContent) => unknown): boolean =>
    newText || part(content) !== part(shown!);
  const offsets = offsetsOf(content.text);
  const placed = <T extends Span>(items: readonly T[] = []): T[] =>
    items.map((item) => ({ ...item, ...offsets.toDocument(item) }));
  const { text, highlight, lit, heat, breakpoints, locks, problems = [] } = content;
  const litMoved = differs(({ lit }) => lit && `${lit.from} ${lit.to}`);

  const effects = [
    modeKey(content) !== (shown && modeKey(shown)) && modeSlot.reconfigure(mode(content)),
    differs(({ highlight }) => highlight) &&
    showTokens.of(({ from, to }) =>
      placed(highlight?.(text, { from: offsets.toText(from), to: offsets.toText(to) }))
    ),
    litMoved && litLayer.show(placed(lit ? [lit] : [])),
    differs(({ heat }) => heat) && heatLayer.show(placed(heat)),
    differs(({ breakpoints }) => breakpoints?.spans) &&
    breakpointLayer.show(placed(breakpoints?.spans)),
    differs(({ locks }) => locks?.lines) && setLockedLines.of(locks?.lines ?? []),
  ].filter((effect) => effect !== false) as StateEffect<unknown>[];
  const underlines = (): Diagnostic[] =>
    problems.flatMap((problem) => underline(problem, offsets, language));
  // In one transaction, since each makes the browser lay the page out.
  const updates = [
    ...effects.length > 0 ? [{ effects }] : [],
    ...differs(({ problems }) => problems) ? [setDiagnostics(view.state, underlines())] : [],
  ];
  if (updates.length > 0) view.dispatch(...updates);

  if (litMoved && lit && !view.hasFocus) {
    scrollWithin(view, offsets.toDocument(content.litContext ?? lit));
  }
}

function showText(view: EditorView, text: string): void {
  const current = view.state.doc.toString();
  if (current === text) return;
  view.dispatch({
    changes: smallestChange(current, text),
    annotations: [fromOutside.of(true), isolateHistory.of("full")],
  });
}

function modeKey({ label, wrap, onChange, breakpoints, locks }: EditorContent): string {
  return [label, wrap, !onChange, !breakpoints, !locks].join();
}

function mode({ label, wrap = true, onChange, breakpoints, locks }: EditorContent): Extension {
  return [
    wrap ? EditorView.lineWrapping : [],
    EditorState.readOnly.of(!onChange),
    EditorView.contentAttributes.of({
      "aria-label": label,
      tabindex: "0",
      inputmode: onChange ? "text" : "none",
    }),
    breakpoints || locks ? EditorView.editorAttributes.of({ class: "cm-toggles" }) : [],
  ];
}

function underline(problem: Problem, offsets: Offsets, language: Language): Diagnostic[] {
  const { span, fix, message, severity } = problem;
  if (!span) return [];
  const actions = fix && [{
    name: editorStrings[language].fix(fix.insert, fix.from === fix.to),
    apply: (view: EditorView): void => {
      if (view.state.readOnly) return;
      view.dispatch({ changes: { ...offsets.toDocument(fix), insert: fix.insert } });
    },
  }];
  const level = severity === "note" ? "info" : severity;
  return [{ ...offsets.toDocument(span), message, severity: level, actions }];
}

/** Scrolls the editor alone. CodeMirror's own way would drag the page away from the board. */
function scrollWithin(view: EditorView, span: Span): void {
  view.requestMeasure({
    key: scrollWithin,
    read: ({ scrollDOM, state }) => {
      const { top } = view.lineBlockAt(Math.min(span.from, state.doc.length));
      const { bottom } = view.lineBlockAt(Math.min(span.to, state.doc.length));
      const { scrollTop, clientHeight } = scrollDOM;
      const inView = top >= scrollTop &&
        bottom + view.documentPadding.top <= scrollTop + clientHeight;
      return inView ? null : (top + bottom - clientHeight) / 2;
    },
    write: (scrollTop) => {
      if (scrollTop !== null) view.scrollDOM.scrollTop = scrollTop;
    },
  });
}
