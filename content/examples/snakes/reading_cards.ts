import { HATCHLING, PREY, renamed, RUNNER, SCRAP, SNAPPER } from "./bots.ts";
import { ALONG_WALL, BITE, KEEP_OFF_WALL, STRAIGHT_ON } from "./cards.ts";
import { EAST, movesOf, NORTH, onEverySeed, same, type SnakesExamples, WEST } from "./claims.ts";
import { field, snake } from "./drawing.ts";

export const examples: SnakesExamples = {
  "hatchlings": {
    game: "snakes",
    caption: {
      en: "Hatchling has no cards, so it moves at random. It starts right next to a tail, but " +
        "crawls away without biting.",
      ru: "У Малышки нет карточек, и она ходит случайно. Чужой хвост прямо перед ней, но она не " +
        "кусает его и уползает.",
    },
    sides: [HATCHLING, PREY],
    options: {
      seed: 8,
      ticks: 16,
      ...field(`
        B < . . . . . . .
        > ^ . . . . . . .
        ^ < < < < . . . .
        . . . . A . . . .
        . . . . ^ . . . .
        . . . . ^ . . . .
        . . . . ^ . . . .
        . . . . . . . . .
        . . . . . . . . .`),
    },
    speed: 4,
    claims: {
      "every move is random": (run) => movesOf(run).every(({ card }) => card === null),
      "it could bite at once, and never does": (run) =>
        movesOf(run)[0].candidates.includes(NORTH) && same(run.result().lengths, [4, 9]),
    },
  },
  "rotations": {
    game: "snakes",
    caption: {
      en: "The card shows a tail above the head. With this one card, the snake bites to the " +
        "north, east, west and south.",
      ru: "На карточке хвост нарисован над головой. С одной этой карточкой змея кусает и на " +
        "север, и на восток, и на запад, и на юг.",
    },
    sides: [SNAPPER, PREY],
    options: {
      ticks: 10,
      ...field(`
        B < . . . . .
        > ^ . v < < .
        ^ < < < . ^ .
        . . . . . ^ .
        . . . > > ^ .
        . > > A . . .
        . . . . . . .`),
    },
    claims: {
      "the one card bites in all four directions": (run) =>
        movesOf(run).every(({ card, bitten }) => card === 0 && bitten === 1) &&
        new Set(movesOf(run).map(({ direction }) => direction)).size === 4,
    },
  },
  "mirrors": {
    game: "snakes",
    caption: {
      en: "Both snakes have the same card, with a wall to the left of the head. It also works " +
        "for the snake that has the wall on its right.",
      ru:
        "У обеих змей одна и та же карточка: стена слева от головы. Она совпадает и у той змеи, " +
        "у которой стена справа.",
    },
    sides: [renamed(RUNNER, "Left", "Левая"), renamed(RUNNER, "Right", "Правая")],
    options: {
      ticks: 6,
      ...field(`
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        A . . . . . . B
        ^ . . . . . . ^
        ^ . . . . . . ^
        ^ . . . . . . ^`),
    },
    claims: {
      "the card decides every move of both": (run) => run.steps().every(({ card }) => card === 0),
      "they mirror each other": (run) =>
        onEverySeed(run, ({ snakes }) => same([snakes[0][0], snakes[1][0]], [[2, 0], [5, 0]])),
    },
  },
  "card-order": {
    game: "snakes",
    caption: {
      en: "Card 2 takes the snake east, until card 1 sees the scrap and bites it. Then card 2 " +
        "takes the snake on to the wall. There it cannot go straight on, so card 3 decides.",
      ru: "Карточка 2 ведёт змею на восток, пока карточка 1 не заметит огрызок. После укуса " +
        "карточка 2 ведёт змею до стены. Дальше ползти прямо нельзя, и ход выбирает карточка " +
        "3.",
    },
    sides: [snake("Pupil", "Ученица", BITE, STRAIGHT_ON, ALONG_WALL), SCRAP, SCRAP],
    options: {
      seed: 1,
      ticks: 9,
      ...field(`
        . . . . . . .
        . . . . . . .
        . . . . . . .
        v . . . B . .
        > A . . . . .
        . . . . . . .
        . . . . . . C`),
    },
    speed: 1,
    claims: {
      "the cards decide in the order told": (run) =>
        same(movesOf(run).slice(0, 8).map(({ card }) => card), [1, 1, 1, 0, 1, 1, 1, 2]),
      "it starts east": (run) => movesOf(run)[0].direction === EAST,
      "at the wall card 3 matches both ways": (run) =>
        same(movesOf(run)[7].candidates, [EAST, WEST]),
    },
  },
  "not": {
    game: "snakes",
    caption: {
      en: "This snake moves only in directions where the third cell ahead is not a wall. So it " +
        "stays in the middle of the field.",
      ru: "Эта змея ползёт только туда, где третья клетка впереди — не стена. Поэтому она " +
        "остаётся в середине поля.",
    },
    sides: [snake("Homebird", "Тихоня", KEEP_OFF_WALL)],
    options: {
      ticks: 60,
      ...field(`
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . A . . . .
        . . . . ^ . . . .
        . . . > ^ . . . .
        . . . . . . . . .
        . . . . . . . . .`),
    },
    speed: 8,
    claims: {
      "it keeps two cells from every wall": (run) =>
        movesOf(run).every(({ to }) => to.every((at) => at >= 2 && at <= 6)),
    },
  },
};
