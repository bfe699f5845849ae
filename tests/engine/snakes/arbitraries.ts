import * as fc from "fast-check";
import { Random } from "../../../engine/random.ts";
import { ELEMENTS, GROUPS } from "../../../engine/snakes/card.ts";
import { printSnake } from "../../../engine/snakes/syntax.ts";
import { randomCard, randomPosition, snakeOf } from "./sample_snakes.ts";

export const seeds = fc.noBias(fc.integer({ min: 0, max: 2 ** 32 - 1 }));

/** Few kinds of test on a card make it match far more often than an even mix would. */
export function randomCards(random) {
  const some = (items) => Array.from({ length: 1 + random.below(5) }, () => random.pick(items));
  return Array.from({ length: random.below(10) }, () => ({
    ...randomCard(random, random.pick([1, 2, 4, 8, 20, 48]), {
      elements: some(ELEMENTS),
      groups: some(GROUPS),
    }),
    enabled: random.below(12) > 0,
  }));
}

/** A scenario, and its snakes' cards for the plain model. */
export const battles = seeds.map((seed) => {
  const random = new Random(seed);
  const cards = Array.from({ length: 1 + random.below(4) }, () => randomCards(random));
  const size = random.pick([null, 5, 6, 9, 14, 40]);
  const scenario = {
    game: "snakes",
    rules: 1,
    programs: cards.map((own) => printSnake(snakeOf(own))),
    seed,
    ticks: random.below(50),
    choice: random.pick(["random", "best"]),
    ...(size && { size, snakes: randomPosition(random, size, cards.length) }),
  };
  return { scenario, cards };
});
