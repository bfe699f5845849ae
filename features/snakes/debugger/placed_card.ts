// A card placed on the field in some direction: which one is shown, and where it lies.
import { type Card, CARD_SIZE, columnOf, rowOf } from "../../../engine/snakes/card.ts";
import { pointFrom } from "../../../engine/snakes/geometry.ts";
import { parseSnake } from "../../../engine/snakes/parse.ts";
import type {
  Direction,
  Explanation,
  Placement,
  Point,
  SnakesPicture,
} from "../../../engine/snakes/types.ts";
import type { MoveOverlay } from "../board/move_overlay.ts";
import { isStillLocked } from "../locks.ts";

/** A card on the field. */
export interface PlacedCard {
  index: number;
  card: Card;
  placement: Placement;
}

/** The card that the reader asked to see, and how, if not in the verdict's own placement. */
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
export function placedCard(
  why: Explanation | null | undefined,
  cards: readonly Card[],
  pick: CardPick | null,
): PlacedCard | null {
  const { index = why?.card ?? -1, turn } = pick ?? {};
  const [card, verdict] = [cards[index], why?.verdicts[index]];
  const placement =
    verdict?.placements.find(({ direction, mirrored }) =>
      direction === turn?.direction && mirrored === turn.mirrored
    ) ?? verdict?.placement;
  return card && placement ? { index, card, placement } : null;
}

/** The north-west corner of the square that a placed card covers. */
export function cornerOf(head: Point, { card, placement }: PlacedCard): Point {
  const [a, b] = [0, CARD_SIZE - 1].map((edge) => {
    const right = (edge - columnOf(card.head)) * (placement.mirrored ? -1 : 1);
    return pointFrom(head, placement.direction, rowOf(card.head) - edge, right);
  });
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
}

/** A board's props for the field as the snake saw it, with its move and the placed card. */
export function explainedField(
  why: Explanation,
  placed: PlacedCard | null,
  shown: SnakesPicture,
): { picture: SnakesPicture; overlay(): MoveOverlay } {
  return {
    picture: { ...shown, snakes: why.position, moves: [] },
    overlay: () => moveOverlay(why, placed, shown.size),
  };
}

export function moveOverlay(
  { head, direction, candidates }: Explanation,
  placed: PlacedCard | null,
  fieldSize: number,
  origin: Point = [0, 0],
): MoveOverlay {
  const card = placed && { corner: cornerOf(head, placed), placement: placed.placement };
  return { head, direction, candidates, card, fieldSize, origin };
}
