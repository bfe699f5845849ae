import { BLANK_SNAKE, blankCard, ELEMENTS, GROUPS } from "../../../engine/snakes/card.ts";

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

/** A card's text from its rows around the head, padded with "any" to the right and below. */
export function cardText(rows, title = "card and") {
  const grid = Array.from({ length: 7 }, (_, row) => (rows[row] ?? ".").split(/\s+/));
  const lines = grid.map((words) => [...words, ...Array(7 - words.length).fill(".")].join(" "));
  return [title, ...lines, ""].join("\n");
}

/** Snakes that wander at random over the field. Some are dead from the start. */
export function randomPosition(random, size, count) {
  const free = new Map();
  for (let x = 0; x < size; x++) for (let y = 0; y < size; y++) free.set(`${x},${y}`, [x, y]);
  const longest = Math.min(30, Math.floor(size * size / count));
  return Array.from({ length: count }, () => {
    const cells = [];
    let options = [...free.values()];
    for (let left = 1 + random.below(longest); left > 0 && options.length > 0; left--) {
      const [x, y] = random.pick(options);
      cells.push([x, y]);
      free.delete(`${x},${y}`);
      options = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]].filter((at) => free.has(`${at}`));
    }
    return cells;
  });
}
