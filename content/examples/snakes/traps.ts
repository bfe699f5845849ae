import { ARROW, HOUND, renamed, SCRAP } from "./bots.ts";
import { movesOf, NORTH, same, type SnakesExamples, WEST } from "./claims.ts";
import { card, field, snake } from "./drawing.ts";
import { NEAR_AND_FAR } from "./fields.ts";

export const examples: SnakesExamples = {
  "far-tail": {
    game: "snakes",
    caption: {
      en: "One scrap is two steps to the west, the other six to the north. To the card they " +
        "are the same, and Hound sets off north.",
      ru: "До одного огрызка два шага на запад, до другого — шесть на север. Для карточки " +
        "разницы нет, и Ищейка отправляется на север.",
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
      en: "The card matches, but the tail is one snake's and the body is another's. " +
        "Nobody is crawling away to the north.",
      ru: "Карточка совпала, только хвост — от одной змеи, а тело — от другой. " +
        "На север никто не уползает.",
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
