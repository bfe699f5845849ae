import type { JSX } from "preact";
import { type Card, CARD_SIZE, columnOf, rowOf } from "../../engine/snakes/card.ts";
import { HeadGlyph, TestGlyph, TILE } from "./glyphs.tsx";

const SIDE = CARD_SIZE * TILE;

const GRID = Array.from(
  { length: CARD_SIZE - 1 },
  (_, line) => `M0 ${(line + 1) * TILE}h${SIDE}M${(line + 1) * TILE} 0v${SIDE}`,
).join("");

interface CardViewProps {
  card: Card;
  /** What a screen reader says, such as `cardSentence(card, lang)`. Without it, nothing. */
  label?: string;
}

/** A card as a picture that fills its parent's width. It needs no script. */
export function CardView({ card, label }: CardViewProps): JSX.Element {
  return (
    <svg
      class="card-view"
      viewBox={`0 0 ${SIDE} ${SIDE}`}
      data-off={!card.enabled}
      role={label ? "img" : undefined}
      aria-label={label}
      aria-hidden={!label}
    >
      <path class="card-view-grid" d={GRID} />
      {card.cells.map((test, cell) =>
        (test || cell === card.head) && (
          <g key={cell} transform={`translate(${columnOf(cell) * TILE} ${rowOf(cell) * TILE})`}>
            {test ? <TestGlyph test={test} /> : <HeadGlyph join={card.join} />}
          </g>
        )
      )}
    </svg>
  );
}
