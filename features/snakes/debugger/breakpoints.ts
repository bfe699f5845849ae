import type { Card } from "../../../engine/snakes/card.ts";
import { parseSnake } from "../../../engine/snakes/parse.ts";
import type { SnakesBreakpoint } from "../../../engine/snakes/types.ts";
import type { BreakpointRules } from "../../../platform/breakpoints.ts";
import { matchItems } from "../../../platform/editor/matching.ts";

/** An edited card is the same card as long as it keeps its picture or its note. */
export const cardBreakpoints: BreakpointRules<SnakesBreakpoint> = {
  match: (before, after) =>
    matchItems(
      cardsOf(before),
      cardsOf(after),
      (card) => JSON.stringify(card),
      ({ head, cells }) => JSON.stringify([head, cells]),
      ({ note }) => note,
    ),
  move(breakpoint, edits): SnakesBreakpoint | null {
    if (breakpoint.snake === null) return breakpoint;
    const edit = edits[breakpoint.snake];
    if (!edit) return null;
    const moved = { ...breakpoint, snake: edit.side };
    if (moved.kind !== "card" || moved.card === null) return moved;
    const card = edit.places[moved.card] ?? null;
    return card === null ? null : { ...moved, card };
  },
};

function cardsOf(text: string): readonly Card[] {
  const parsed = parseSnake(text);
  return parsed.ok ? parsed.value.cards : [];
}
