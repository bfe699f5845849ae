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
      en: "Card 2 matches when there is a tail in any of its green cells. After each scrap, the " +
        "snake sees the next one and crawls to it.",
      ru: "Карточка 2 совпадает, когда хвост есть в любой из зелёных клеток. Съев один огрызок, " +
        "змея замечает следующий и ползёт к нему.",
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
      en: "When the snake comes near a wall, the card sends it in the opposite direction.",
      ru: "Когда змея оказывается возле стены, карточка отправляет её в противоположную " +
        "сторону.",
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
      en: "On card 2 the head is in the bottom row. So Hound sees each scrap from six cells " +
        "away.",
      ru: "На карточке 2 голова стоит в нижнем ряду. Поэтому Ищейка замечает каждый огрызок за " +
        "шесть клеток.",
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
      en: "The head is white. The blue group finds a wall, but the scrap is one cell too far " +
        "for the green group. So the card does not match, and the first move is random.",
      ru: "Голова белая. Синяя группа находит стену, но до огрызка зелёная группа не достаёт на " +
        "одну клетку. Поэтому карточка не совпадает, и первый ход случайный.",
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
      en: "The cells are the same, but the head is green. First the blue group takes the snake " +
        "away from the wall. Then the green group leads it to the scrap.",
      ru: "Клетки те же, но голова зелёная. Сначала синяя группа уводит змею от стены. Потом " +
        "зелёная группа ведёт её к огрызку.",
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
      en: "Two snakes have the same card. Its white cells lead one of them along the wall. Its " +
        "yellow cells lead the other along Prey's body.",
      ru: "У двух змей одна и та же карточка. Её белые клетки ведут одну змею вдоль стены. " +
        "Жёлтые клетки ведут другую вдоль тела Добычи.",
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
      en: "This example uses the best match. On the first move, the card matches to the north, " +
        "east and west. The snake goes east, because there are the most empty cells that way.",
      ru: "В этом примере включено лучшее совпадение. На первом ходу карточка совпадает для " +
        "севера, востока и запада. Змея ползёт на восток, потому что там больше всего пустых " +
        "клеток.",
    },
    sides: [
      snake(
        "Roamer",
        "Непоседа",
        card("Empty cells ahead", "Пустые клетки впереди", `${"_4 _4 _4\n".repeat(4)}. @ .`),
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
      en: "The green group matches to the north, where the scrap is. The blue group matches to " +
        "the east, away from the wall. The chances are equal, and this time the snake goes " +
        "east.",
      ru: "Зелёная группа совпала для хода на север, к огрызку. Синяя — для хода на восток, от " +
        "стены. Шансы равны, и на этот раз змея ползёт на восток.",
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
