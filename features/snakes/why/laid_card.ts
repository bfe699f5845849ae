import type { Card } from "../../../engine/snakes/card.ts";
import { parseSnake } from "../../../engine/snakes/parse.ts";
import type { Direction, Explanation, Laying } from "../../../engine/snakes/types.ts";
import { isStillLocked } from "../locks.ts";

/** A card on the field. */
export interface Laid {
  index: number;
  card: Card;
  laying: Laying;
}

/** The card that the reader asked to see, and how, if not in its telling laying. */
export interface CardPick {
  index: number;
  turn?: { direction: Direction; mirrored: boolean };
}

/** None while the snake is locked or its text has an error. */
export function visibleCards(text: string): readonly Card[] {
  const parsed = parseSnake(text);
  return parsed.ok && !isStillLocked(text) ? parsed.value.cards : [];
}

/** The picked card, or else the one that decided. Null for a card that was not tried. */
export function laidCard(
  why: Explanation | null | undefined,
  cards: readonly Card[],
  pick: CardPick | null,
): Laid | null {
  const { index = why?.card ?? -1, turn } = pick ?? {};
  const [card, verdict] = [cards[index], why?.verdicts[index]];
  const laying =
    verdict?.layings.find(({ direction, mirrored }) =>
      direction === turn?.direction && mirrored === turn.mirrored
    ) ?? verdict?.laying;
  return card && laying ? { index, card, laying } : null;
}
