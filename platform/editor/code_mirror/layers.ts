import { type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from "@codemirror/view";
import type { Span } from "../../../engine/diagnostic.ts";
import type { Heat } from "../editor_props.ts";
import type { Token } from "../tokens.ts";

/** Marks that are given from outside, and that move with the text until they are given again. */
interface Layer<Item> {
  field: StateField<DecorationSet>;
  show(items: readonly Item[]): StateEffect<DecorationSet>;
}

function layer<Item extends Span>(mark: (item: Item) => Decoration): Layer<Item> {
  const replace = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (marks, { effects, changes }) =>
      effects.find((effect) => effect.is(replace))?.value ?? marks.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });
  return { field, show: (items) => replace.of(marksOf(items, mark)) };
}

function marksOf<Item extends Span>(
  items: readonly Item[],
  mark: (item: Item) => Decoration,
): DecorationSet {
  const place = (item: Item): Range<Decoration> => mark(item).range(item.from, item.to);
  return Decoration.set(items.filter(({ from, to }) => from < to).map(place), true);
}

/** Gives the tokens of a part of the document as it is now. It holds until the next change. */
export const showTokens = StateEffect.define<(shown: Span) => Token[]>();

/** Colours only the lines that CodeMirror draws, so that a long text costs no more than a short. */
const colours = ViewPlugin.define(() => {
  let tokensIn: ((shown: Span) => Token[]) | undefined;
  return {
    marks: Decoration.none,
    update({ view, transactions, changes, viewportChanged }): void {
      const before = tokensIn;
      for (const { docChanged, effects } of transactions) {
        if (docChanged) tokensIn = undefined;
        tokensIn = effects.find((effect) => effect.is(showTokens))?.value ?? tokensIn;
      }
      this.marks = tokensIn && (tokensIn !== before || viewportChanged)
        ? marksOf(tokensIn(view.viewport), ({ kind }) => Decoration.mark({ class: `cm-${kind}` }))
        : this.marks.map(changes);
    },
  };
}, { decorations: ({ marks }) => marks });

export const HEAT_LEVELS = 6;

export const litLayer = layer<Span>(() => Decoration.mark({ class: "cm-lit" }));
export const breakpointLayer = layer<Span>(() => Decoration.mark({ class: "cm-breakpoint" }));
export const heatLayer = layer<Heat>(({ share, title }) =>
  Decoration.mark({
    class: share === null ? "cm-never-ran" : `cm-heat-${Math.ceil(share * HEAT_LEVELS)}`,
    attributes: { title },
  })
);

/** Innermost first. */
export const layers: Extension = [colours, litLayer.field, breakpointLayer.field, heatLayer.field];
