import { ARROW, HOUND, renamed, SCRAP } from "./bots.ts";
import { movesOf, NORTH, same, type SnakesExamples, WEST } from "./claims.ts";
import { card, field, snake } from "./drawing.ts";
import { NEAR_AND_FAR } from "./fields.ts";

export const examples: SnakesExamples = {
  "far-tail": {
    game: "snakes",
    caption: {
      en: "One scrap is two cells to the west, and the other is six cells to the north. The fan " +
        "matches in both directions, and this time Hound picks north.",
      ru: "Один огрызок лежит в двух клетках к западу, а другой — в шести клетках к северу. " +
        "Веер совпадает в обоих направлениях, и на этот раз Ищейка выбирает север.",
    },
    sides: [HOUND, SCRAP, SCRAP],
    options: {
      seed: 15,
      ticks: 6,
      ...NEAR_AND_FAR,
    },
    claims: {
      "both tails match": (run) => same(movesOf(run)[0].candidates, [NORTH, WEST]),
      "it eats the far one first": (run) => same(run.result().lengths, [4, 1, 0]),
    },
  },
  "two-enemies": {
    game: "snakes",
    caption: {
      en: "The card matches to the north, but no snake is crawling that way. The tail belongs " +
        "to one snake, and the body to another.",
      ru: "Карточка совпала для хода на север, хотя на север никто не уползает. Хвост " +
        "принадлежит одной змее, а тело — другой.",
    },
    sides: [
      snake(
        "Dupe",
        "Простушка",
        card("A snake crawling away from me", "От меня уползает змея", "B\nT\n.\n@"),
      ),
      renamed(ARROW, "Westbound", "На запад"),
      renamed(ARROW, "Eastbound", "На восток"),
    ],
    options: {
      seed: 5,
      ticks: 2,
      ...field(`
        . . . . . . . . .
        . . . . . . . . .
        . . > > > > C . .
        . . B < < . . . .
        . . . . . . . . .
        . . . . A . . . .
        . . . . ^ . . . .
        . . . . ^ . . . .
        . . . . . . . . .`),
    },
    speed: 1,
    claims: {
      "the card decides the very first move": (run) =>
        run.steps()[0].actor === 0 && run.steps()[0].card === 0,
      "the tail and the body are of different snakes": (run) => {
        const [, west, east] = run.result(0).snakes;
        return same(west.at(-1), [4, 3]) && east.slice(1, -1).some((cell) => same(cell, [4, 2]));
      },
    },
  },
};
