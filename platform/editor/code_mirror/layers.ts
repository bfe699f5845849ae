import { type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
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
  const place = (item: Item): Range<Decoration> => mark(item).range(item.from, item.to);
  return {
    field,
    show: (items) =>
      replace.of(Decoration.set(items.filter(({ from, to }) => from < to).map(place), true)),
  };
}

export const HEAT_LEVELS = 6;

export const tokenLayer = layer<Token>(({ kind }) => Decoration.mark({ class: `cm-${kind}` }));
export const litLayer = layer<Span>(() => Decoration.mark({ class: "cm-lit" }));
export const breakpointLayer = layer<Span>(() => Decoration.mark({ class: "cm-breakpoint" }));
export const heatLayer = layer<Heat>(({ share, title }) =>
  Decoration.mark({
    class: share === null ? "cm-never-ran" : `cm-heat-${Math.ceil(share * HEAT_LEVELS)}`,
    attributes: { title },
  })
);

/** Innermost first. */
export const layers: Extension = [tokenLayer, litLayer, breakpointLayer, heatLayer]
  .map(({ field }) => field);
