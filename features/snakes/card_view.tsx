import type { JSX } from "preact";
import { type Card, CARD_SIZE, columnOf, rowOf } from "../../engine/snakes/card.ts";
import { TILE } from "./figures.ts";
import { HeadGlyph, TestGlyph } from "./glyphs.tsx";

const SIDE = CARD_SIZE * TILE;

const GRID = Array.from(
  { length: CARD_SIZE - 1 },
  (_, line) => `M0 ${(line + 1) * TILE}h${SIDE}M${(line + 1) * TILE} 0v${SIDE}`,
).join("");

interface CardViewProps {
  card: Card;
  /** What a screen reader says, such as `cardSentence(card, lang)`. Without it, nothing. */
  label?: string;
  /** For a thumbnail: only the part of the card that is drawn on. */
  cropped?: boolean;
}

/** A card as a picture that fills its parent's width. It needs no script. */
export function CardView({ card, label, cropped }: CardViewProps): JSX.Element {
  return (
    <svg
      class="card-view"
      viewBox={cropped ? drawnSquare(card) : `0 0 ${SIDE} ${SIDE}`}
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

/** The view box of the smallest square of 3, 5 or 7 cells around the head and the tests. */
function drawnSquare({ cells, head }: Card): string {
  const drawn = cells.flatMap((test, cell) => test || cell === head ? [cell] : []);
  const spans = [columnOf, rowOf].map((lineOf) => {
    const lines = drawn.map(lineOf);
    return { first: Math.min(...lines), count: Math.max(...lines) - Math.min(...lines) + 1 };
  });
  const side = Math.max(3, ...spans.map(({ count }) => count)) | 1;
  const corner = spans.map(({ first, count }) =>
    Math.max(0, Math.min(first - ((side - count) >> 1), CARD_SIZE - side))
  );
  return [...corner, side, side].map((length) => length * TILE).join(" ");
}
