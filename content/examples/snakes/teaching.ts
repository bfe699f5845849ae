import { HOUND, RACER, renamed, SNAPPER } from "./bots.ts";
import {
  ALONG_WALL,
  BITE,
  BODY_IN_LANE,
  KEEP_OFF_WALL,
  LET_GO,
  STRAIGHT_ON,
  TAIL_CLOSE,
  TAIL_FAR,
} from "./cards.ts";
import {
  EAST,
  gap,
  movesOf,
  onEverySeed,
  percentOfSeeds,
  same,
  type SnakesExamples,
} from "./claims.ts";
import { snake } from "./drawing.ts";
import { BY_THE_CORNER, DOG_RACE, MUTUAL_EATING, OVER_THE_COIL } from "./fields.ts";

export const examples: SnakesExamples = {
  "hunting": {
    game: "snakes",
    caption: {
      en: "Both snakes bite a tail that they touch, but only Hound goes looking for one.",
      ru: "Подвернувшийся хвост кусают обе, но ищет его только Ищейка.",
    },
    sides: [HOUND, SNAPPER],
    options: { seed: 1 },
    speed: 15,
    claims: {
      "it eats Snapper whole": (run) =>
        same(run.result().lengths, [20, 0]) && run.result().tick < 150,
      "it wins about four rounds in five": (run) => Math.abs(run.match(300).wins[0] - 240) < 15,
    },
  },
  "wall-trap": {
    game: "snakes",
    caption: {
      en: "Snapper turns into the corner and shuts itself in. Hound has all the time it needs.",
      ru: "Цапка сворачивает в угол и сама себя запирает. Ищейке можно не торопиться.",
    },
    sides: [SNAPPER, HOUND],
    options: { seed: 5, ticks: 12, ...BY_THE_CORNER },
    claims: {
      "it is stuck after two moves": (run) =>
        movesOf(run).slice(2, 8).every(({ direction }) => direction === null),
      "it loses several cells": (run) => run.result().lengths[0] <= 7,
    },
  },
  "wall-escape": {
    game: "snakes",
    caption: {
      en: "The same position with one card more. The way into the corner no longer matches.",
      ru: "Та же позиция и ещё одна карточка. Для хода в угол она не подходит.",
    },
    sides: [snake("Wary", "Осторожная", BITE, KEEP_OFF_WALL), HOUND],
    options: { seed: 1, ticks: 12, ...BY_THE_CORNER },
    claims: {
      "it turns away from the corner": (run) => same(movesOf(run)[0].candidates, [EAST]),
      "it is never stuck, and loses nothing": (run) =>
        movesOf(run).every(({ direction }) => direction !== null) && run.result().lengths[0] >= 11,
    },
  },
  "coil-trap": {
    game: "snakes",
    caption: {
      en: "Of three free cells, Snapper picks the one inside its own coil.",
      ru: "Из трёх свободных клеток Цапка выбирает ту, что внутри её собственной петли.",
    },
    sides: [SNAPPER, HOUND],
    options: { seed: 8, ticks: 12, ...OVER_THE_COIL },
    claims: {
      "one of three moves shuts it in": (run) =>
        movesOf(run)[0].candidates.length === 3 && movesOf(run)[1].direction === null,
      "it is bitten": (run) => run.result().lengths[0] <= 9,
    },
  },
  "dog-race": {
    game: "snakes",
    caption: {
      en: "Each follows the other's tail along the wall, and neither gains a cell.",
      ru: "Каждая ползёт вдоль стены за хвостом другой, и ни одна не приближается ни на клетку.",
    },
    sides: [RACER, renamed(RACER, "Rival", "Соперница")],
    options: { ticks: 48, ...DOG_RACE },
    speed: 8,
    claims: {
      "after a lap nothing has changed": (run) =>
        onEverySeed(run, ({ snakes }) => same(snakes, DOG_RACE.snakes), 24),
    },
  },
  "cutting-across": {
    game: "snakes",
    caption: {
      en: "Sly heads for the tail itself, not along its track, and goes round on the inside.",
      ru: "Хитрюга держит курс на сам хвост, а не на его след, и проходит круг по внутренней " +
        "дорожке.",
    },
    sides: [
      snake("Sly", "Хитрюга", BITE, TAIL_FAR, ALONG_WALL),
      renamed(RACER, "Rival", "Соперница"),
    ],
    options: { seed: 1, ticks: 40, ...DOG_RACE },
    speed: 4,
    claims: {
      "it closes the gap and bites": (run) =>
        gap(run.result(8)) < gap(run.result(0)) && run.result(12).lengths[0] > 8,
      "it wins on most seeds": (run) => percentOfSeeds(run, ({ winner }) => winner === 0) > 80,
    },
  },
  "mutual-eating": {
    game: "snakes",
    caption: {
      en: "Every move is a bite, and after every tick both snakes are seven cells long.",
      ru: "Каждый ход — укус, а после каждого такта в обеих змеях по-прежнему семь клеток.",
    },
    sides: [SNAPPER, HOUND],
    options: { ticks: 42, ...MUTUAL_EATING },
    speed: 4,
    claims: {
      "every move is a bite": (run) => run.steps().every(({ bitten }) => bitten !== null),
      "it would go on to the limit": (run) =>
        [1, 2, 3, 550].every((ticks) => same(run.result(ticks, { ticks }).lengths, [7, 7])),
    },
  },
  "letting-go": {
    game: "snakes",
    caption: {
      en: "Card 1 turns away from the tail, and the ring opens. The escape costs " +
        "one cell. Move the card below the bite, and there is no escape.",
      ru: "Карточка 1 отворачивает от хвоста, и кольцо размыкается. Побег обходится " +
        "в одну клетку. Поставьте её после укуса, и побега не будет.",
    },
    sides: [
      snake(
        "Slippery",
        "Скользкая",
        LET_GO,
        BITE,
        STRAIGHT_ON,
      ),
      HOUND,
    ],
    options: { seed: 1, ticks: 8, ...MUTUAL_EATING },
    claims: {
      "it lets go at once": (run) => movesOf(run)[0].card === 0 && movesOf(run)[0].bitten === null,
      "on most seeds it pays, and usually one cell": (run) =>
        percentOfSeeds(run, ({ lengths }) => lengths[0] === 6, 6) > 80,
      "the escape costs one cell": (run) => same(run.result().lengths, [6, 8]),
    },
  },
  "opening": {
    game: "snakes",
    caption: {
      en: "Only the first 30 ticks. Starter cannot see a tail more than two steps off, but it " +
        "knows where one lies at the start.",
      ru: "Только первые 30 тактов. Хвост дальше двух шагов Торопыга не видит, зато знает, " +
        "где он лежит на старте.",
    },
    sides: [snake("Starter", "Торопыга", BITE, TAIL_CLOSE, BODY_IN_LANE), HOUND],
    options: { seed: 12, ticks: 30 },
    speed: 4,
    claims: {
      "it is well ahead after 30 ticks": (run) => run.result().lengths[0] >= 14,
      "it leads Hound more often than it trails": (run) => {
        const [ahead, behind] = run.match(500).wins;
        return ahead > 1.2 * behind;
      },
    },
  },
};
