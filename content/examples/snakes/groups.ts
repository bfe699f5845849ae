import { HOUND, PREY, SCRAP } from "./bots.ts";
import { BITE, FROM_WALL, TAIL_AND_WALL, TAIL_NEAR, TAIL_OR_WALL } from "./cards.ts";
import {
  EAST,
  movesOf,
  NORTH,
  onEverySeed,
  percentOfSeeds,
  same,
  type SnakesExamples,
} from "./claims.ts";
import { card, field, snake } from "./drawing.ts";
import { WALL_THEN_TAIL } from "./fields.ts";

const ALONG_EITHER = card(
  "Along a wall or along a body",
  "Вдоль стены или вдоль тела",
  `# . B2
   # @ B2`,
  "or",
);

export const examples: SnakesExamples = {
  "or-group": {
    game: "snakes",
    caption: {
      en: "One tail anywhere in the green fan is enough, and each scrap leads to the next.",
      ru: "Достаточно одного хвоста в любой клетке зелёного веера: от огрызка к огрызку.",
    },
    sides: [snake("Gleaner", "Сборщица", BITE, TAIL_NEAR), SCRAP, SCRAP, SCRAP],
    options: {
      seed: 1,
      ticks: 20,
      ...field(`
        . . . . . . . . D
        . . . . . C . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . B . . . . .
        . . . . . . . . .
        . A . . . . . . .
        . ^ . . . . . . .
        . ^ . . . . . . .`),
    },
    claims: {
      "it finds all three on any seed": (run) =>
        onEverySeed(run, ({ lengths }) => lengths[0] === 6),
      "no move is by chance": (run) => movesOf(run).every(({ card }) => card !== null),
    },
  },
  "from-wall": {
    game: "snakes",
    caption: {
      en: "A wall in either of the two cells behind sends the snake the other way.",
      ru: "Стена в любой из двух клеток сзади гонит змею в противоположную сторону.",
    },
    sides: [snake("Homebird", "Тихоня", FROM_WALL)],
    options: { seed: 1, ticks: 30, size: 9, snakes: WALL_THEN_TAIL.snakes.slice(0, 1) },
    speed: 4,
    claims: {
      "it leaves the wall by two cells at once": (run) =>
        onEverySeed(run, ({ snakes }) => same(snakes[0][0], [4, 6]), 2),
    },
  },
  "far-sight": {
    game: "snakes",
    caption: {
      en: "Each scrap is six rows or columns from the last, and Hound sees it at once.",
      ru: "От огрызка до огрызка шесть рядов, и Ищейка замечает каждый сразу.",
    },
    sides: [HOUND, SCRAP, SCRAP],
    options: {
      seed: 1,
      ticks: 20,
      ...field(`
        . . . . . . . . . .
        . . B . . . . . . .
        . . . . . . . . . .
        . . . . . . . . C .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . A . . . . . . . .
        . ^ . . . . . . . .
        . ^ . . . . . . . .`),
    },
    claims: {
      "it takes the shortest way to both": (run) =>
        onEverySeed(run, ({ tick, lengths }) => tick === 15 && lengths[0] === 5),
    },
  },
  "head-and": {
    game: "snakes",
    caption: {
      en: "White head. There is a wall behind, but the scrap is one cell too far for the green " +
        "group, so the card does not match and the first move is random.",
      ru: "Голова белая. Стена сзади есть, но до огрызка зелёная группа не достаёт на одну " +
        "клетку. Карточка не совпала, и первый ход делается наугад.",
    },
    sides: [snake("Fussy", "Привереда", TAIL_AND_WALL), SCRAP],
    options: { seed: 1, ticks: 6, ...WALL_THEN_TAIL },
    speed: 1,
    claims: {
      "a wall alone is not enough": (run) => movesOf(run)[0].card === null,
      "with the scrap a cell nearer it matches": (run) =>
        [1, 2, 3, 4, 5, 6].every((seed) => {
          const snakes = [WALL_THEN_TAIL.snakes[0], [[4, 5]]];
          return same(run.result(1, { seed, snakes }).snakes[0][0], [4, 7]);
        }),
    },
  },
  "head-or": {
    game: "snakes",
    caption: {
      en: "Green head, same cells. The blue group starts the snake off, and the green one " +
        "brings it to the scrap.",
      ru: "Клетки те же, но голова зелёная. Синяя группа отводит змею от стены, а зелёная " +
        "доводит до огрызка.",
    },
    sides: [snake("Thrifty", "Экономка", TAIL_OR_WALL), SCRAP],
    options: { seed: 1, ticks: 6, ...WALL_THEN_TAIL },
    speed: 1,
    claims: {
      "it gets there in four moves on any seed": (run) =>
        onEverySeed(run, ({ tick, lengths }) => tick === 4 && lengths[1] === 0),
    },
  },
  "two-patterns": {
    game: "snakes",
    caption: {
      en: "One card, two habits. The white pair leads one snake along the wall, and the yellow " +
        "pair leads the other along Prey's body.",
      ru: "Одна карточка, две привычки. Белая пара клеток ведёт одну змею вдоль стены, " +
        "жёлтая ведёт другую вдоль тела Добычи.",
    },
    sides: [
      snake("By the wall", "У стены", ALONG_EITHER),
      snake("By the body", "У тела", ALONG_EITHER),
      PREY,
    ],
    options: {
      ticks: 4,
      ...field(`
        C < . . . . . . v
        > ^ . . . . . . v
        ^ v < . . . . . A
        ^ B . . . . . . .
        ^ . . . . . . . .
        ^ . . . . . . . .
        ^ . . . . . . . .
        ^ . . . . . . . .
        ^ . . . . . . . .`),
    },
    speed: 1,
    claims: {
      "the card leads both straight south": (run) =>
        onEverySeed(run, ({ snakes }) => same([snakes[0][0], snakes[1][0]], [[8, 6], [1, 7]])),
    },
  },
  "best-match": {
    game: "snakes",
    caption: {
      en: "This scene uses the best match. The card matches north, east and west, and east " +
        "wins because it has the most free cells.",
      ru: "Здесь включено лучшее совпадение. Карточка подходит для хода на север, восток " +
        "и запад, а побеждает восток: там больше всего свободных клеток.",
    },
    sides: [
      snake(
        "Roamer",
        "Непоседа",
        card("Free cells ahead", "Свободные клетки впереди", `${"_4 _4 _4\n".repeat(4)}. @ .`),
      ),
    ],
    options: {
      ticks: 30,
      choice: "best",
      ...field(`
        . . . . . . . .
        . . . . . . . .
        . . A . . . . .
        . . ^ . . . . .
        . . ^ . . . . .
        . . ^ . . . . .
        . . ^ . . . . .
        . . . . . . . .`),
    },
    claims: {
      "the best match is east alone": (run) => same(movesOf(run)[0].candidates, [EAST]),
      "at random it goes any of three ways": (run) =>
        new Set(
          Array.from({ length: 20 }, (_, seed) => run.result(1, { seed, choice: "random" }))
            .map(({ snakes }) => `${snakes[0][0]}`),
        ).size === 3,
    },
  },
  "wrong-group": {
    game: "snakes",
    caption: {
      en: "Green says north, to the scrap, and blue says east, away from the wall. " +
        "This time the lot falls on blue. On half of all seeds it falls on green.",
      ru: "Зелёная группа зовёт на север, к огрызку, синяя — на восток, от стены. " +
        "На этот раз жребий выбрал синюю, хотя шансы были равны.",
    },
    sides: [snake("Thrifty", "Экономка", TAIL_OR_WALL), SCRAP],
    options: {
      seed: 1,
      ticks: 2,
      ...field(`
        . . . . . . .
        . . . . . . .
        B . . . . . .
        A . . . . . .
        ^ . . . . . .
        ^ . . . . . .
        . . . . . . .`),
    },
    speed: 1,
    claims: {
      "both ways match, and it passes the scrap by": (run) =>
        same(movesOf(run)[0].candidates, [NORTH, EAST]) && run.result().lengths[1] === 1,
      "it bites on about half the seeds": (run) =>
        Math.abs(percentOfSeeds(run, ({ lengths }) => lengths[1] === 0, 1) - 50) < 10,
    },
  },
};
