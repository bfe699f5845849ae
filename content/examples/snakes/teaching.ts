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
      en: "Both snakes bite a tail that is next to their head, but only Hound goes looking for " +
        "one.",
      ru: "Обе змеи кусают хвост, если он оказался рядом с головой. Но ищет хвосты только " +
        "Ищейка.",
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
      en: "Snapper turns into the corner and gets stuck. Hound crawls up and starts to eat it.",
      ru: "Цапка сворачивает в угол и застревает. Ищейка подползает и начинает её есть.",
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
      en: "The start is the same, but this snake has a second card. The card does not match " +
        "towards the corner, so the snake turns the other way.",
      ru: "Начало то же, но у этой змеи есть вторая карточка. Для хода в угол она не совпадает, " +
        "и змея сворачивает в другую сторону.",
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
      en: "Snapper has three possible moves. It happens to pick the one that leads inside its " +
        "own coil, and gets stuck.",
      ru: "У Цапки три возможных хода. Она случайно выбирает тот, который ведёт внутрь её " +
        "собственной петли, и застревает.",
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
      en: "Each snake follows the other's tail along the wall, and neither gets any closer.",
      ru: "Каждая змея ползёт вдоль стены за хвостом другой, и ни одна не приближается к нему.",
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
      en: "Sly does not follow the other snake's path. Its fan leads it straight towards the " +
        "tail, so it takes a shorter way and catches up.",
      ru: "Хитрюга не повторяет путь соперницы. Веер ведёт её прямо к хвосту, поэтому она " +
        "проходит меньше клеток и догоняет его.",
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
      en: "Every move is a bite, but after every tick both snakes are still seven cells long.",
      ru: "Каждый ход — укус, но после каждого такта в обеих змеях по-прежнему по семь клеток.",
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
      en: "Card 1 turns Slippery away from the tail. It leaves the ring, and loses one cell. " +
        "Try putting that card after the bite: then the snake never leaves.",
      ru:
        "По карточке 1 Скользкая сворачивает в сторону от хвоста. Змея выходит из кольца и теряет одну " +
        "клетку. Попробуйте поставить эту карточку после укуса: тогда змея останется в " +
        "кольце.",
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
      en: "These are the first 30 ticks of a battle. Starter sees a tail only from two moves " +
        "away. But it crawls along the enemy's body, and so finds the tail first.",
      ru: "Это первые 30 тактов боя. Торопыга видит хвост, только когда до него два хода. Зато " +
        "она ползёт вдоль тела соперницы и поэтому находит хвост первой.",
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
