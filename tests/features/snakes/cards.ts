import { BLANK_SNAKE, blankCard, cellAt, withCell } from "../../../engine/snakes/card.ts";
import { CELLS_BY_WORD } from "../../../engine/snakes/symbols.ts";
import { printSnake } from "../../../engine/snakes/syntax.ts";

/** A card with its head in the middle, and tests given as `[word, column, row]`. */
export const card = (note, ...tests) =>
  tests.reduce(
    (card, [word, column, row]) => withCell(card, cellAt(column, row), CELLS_BY_WORD.get(word)),
    { ...blankCard(), note },
  );

export const snake = (cards, passport = {}) => printSnake({ ...BLANK_SNAKE, ...passport, cards });

export const BITE = card("Bite", ["T", 3, 2]);
export const CHASE = card("Chase", ["T", 3, 1]);

/** The hunter faces north, with a dead snake two cells to its east: it chases, then bites. */
export const HUNT = {
  size: 9,
  snakes: [[[3, 4], [3, 5], [3, 6]], [[5, 4]], [[0, 0], [0, 1], [0, 2]]],
};
