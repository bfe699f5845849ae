import { type Extension, RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  gutterLineClass,
  GutterMarker,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Span } from "../../../engine/diagnostic.ts";
import { breakpointLayer } from "./layers.ts";

class LineClass extends GutterMarker {
  constructor(override elementClass: string) {
    super();
  }
}

const BREAKPOINT = new LineClass("cm-has-breakpoint");
const LOCK = new LineClass("cm-has-lock");
const LOCKED_LINE = Decoration.line({ class: "cm-locked" });

export const setLockedLines = StateEffect.define<readonly number[]>();

const lockedLines = StateField.define<readonly number[]>({
  create: () => [],
  update: (lines, { effects }) =>
    effects.find((effect) => effect.is(setLockedLines))?.value ?? lines,
});

function lineStarts(doc: Text, lines: readonly number[]): number[] {
  return lines.filter((line) => line >= 1 && line <= doc.lines).map((line) => doc.line(line).from);
}

const lockedLineMarks = EditorView.decorations.compute([lockedLines, "doc"], (state) => {
  const starts = lineStarts(state.doc, state.field(lockedLines));
  return Decoration.set(starts.map((start) => LOCKED_LINE.range(start)), true);
});

const gutterMarks = gutterLineClass.compute(
  [lockedLines, breakpointLayer.field, "doc"],
  (state) => {
    const marks = lineStarts(state.doc, state.field(lockedLines)).map((start) => LOCK.range(start));
    state.field(breakpointLayer.field).between(0, state.doc.length, (from) => {
      marks.push(BREAKPOINT.range(state.doc.lineAt(from).from));
    });
    return RangeSet.of(marks, true);
  },
);

/** Line numbers that show breakpoints and locks. A click on one, or F9, calls `toggle`. */
export function markedGutter(toggle: (place: Span, line: number) => boolean): Extension {
  const onClick = ({ state }: EditorView, { from, to }: Span): boolean =>
    toggle({ from, to }, state.doc.lineAt(from).number);
  const onKey = (view: EditorView): boolean => {
    const { from } = view.state.selection.main;
    return onClick(view, { from, to: from });
  };
  return [
    lockedLines,
    lockedLineMarks,
    gutterMarks,
    lineNumbers({ domEventHandlers: { click: onClick } }),
    keymap.of([{ key: "F9", run: onKey }]),
  ];
}
