import { BLANK_SNAKE, blankCard, ELEMENTS, GROUPS } from "../../engine/snakes/card.ts";

/** A card with tests in about `count` of its cells, drawn from the given elements and groups. */
export function randomCard(random, count, { elements = ELEMENTS, groups = GROUPS } = {}) {
  const card = blankCard(random.below(49));
  const cells = card.cells.map((_, cell) =>
    cell === card.head || random.below(48) >= count ? null : {
      element: random.pick(elements),
      negated: random.below(4) === 0,
      group: random.pick(groups),
    }
  );
  return { ...card, join: random.below(4) === 0 ? "or" : "and", cells };
}

export function snakeOf(cards) {
  return { ...BLANK_SNAKE, cards };
}
