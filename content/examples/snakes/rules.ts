import { ARROW, HOUND, HUNTER, PREY, renamed, SCRAP, SNAPPER, TRACKER } from "./bots.ts";
import { movesOf, onEverySeed, percentOfSeeds, same, type SnakesExamples } from "./claims.ts";
import { card, field, snake } from "./drawing.ts";

export const examples: SnakesExamples = {
  "round": {
    game: "snakes",
    caption: {
      en: "A whole battle of four snakes. Each grows or shrinks, but together they always have " +
        "40 cells.",
      ru: "Целый бой четырёх змей. Каждая то растёт, то укорачивается, но всего у них всегда 40 " +
        "клеток.",
    },
    sides: [HUNTER, TRACKER, HOUND, SNAPPER],
    options: { seed: 1 },
    speed: 15,
    follow: null,
    claims: {
      "all start with 10 cells": (run) => same(run.result(0).lengths, [10, 10, 10, 10]),
      "each tail starts at the middle of an edge": (run) =>
        same(run.result(0).snakes.map((cells) => `${cells[9]}`).sort(), [
          "0,12",
          "12,0",
          "12,24",
          "24,12",
        ]),
      "the lengths always add up to 40": (run) =>
        [10, 50, 200, 550].every((tick) => run.result(tick).lengths.reduce((a, b) => a + b) === 40),
      "they rise and fall": (run) =>
        run.steps().filter(({ bitten }) => bitten !== null).length > 30,
    },
  },
  "crawl-and-bite": {
    game: "snakes",
    caption: {
      en: "Arrow crawls twice and then bites twice. Go one tick at a time and watch Arrow's own " +
        "tail. It moves during a crawl, and stays still during a bite.",
      ru: "Стрела делает два шага, а потом два укуса. Продвигайтесь по одному такту и следите " +
        "за её хвостом. При шаге он подтягивается, а при укусе остаётся на месте.",
    },
    sides: [ARROW, PREY],
    options: {
      ticks: 4,
      ...field(`
        B < . . . . . .
        > ^ . . . . . .
        ^ . . . . . . .
        ^ . . . . . . .
        ^ . . . . . . .
        . . . . . . . .
        . . . . . . . .
        A < < < . . . .`),
    },
    speed: 1,
    claims: {
      "two crawls change no length": (run) => same(run.result(2).lengths, [4, 7]),
      "two bites move two cells across": (run) => same(run.result(4).lengths, [6, 5]),
      "the tail follows a crawl and not a bite": (run) =>
        same(movesOf(run).map(({ vacated }) => vacated !== null), [true, true, false, false]),
    },
  },
  "waiting": {
    game: "snakes",
    caption: {
      en: "Snapper is stuck: it has walls on two sides and Arrow on the third. Waiting does it " +
        "no harm. It moves as soon as Arrow has passed.",
      ru: "Цапка застряла: с двух сторон от неё стены, а с третьей — Стрела. От ожидания она " +
        "ничего не теряет. Как только Стрела освободит дорогу, Цапка поползёт дальше.",
    },
    sides: [SNAPPER, ARROW],
    options: {
      ticks: 5,
      ...field(`
        A < < < . . . .
        v < < < < . . .
        B . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .`),
    },
    speed: 1,
    claims: {
      "it waits unharmed": (run) =>
        onEverySeed(run, ({ snakes }) => same(snakes[0], run.result(0).snakes[0]), 3),
      "then it moves": (run) => onEverySeed(run, ({ snakes }) => !same(snakes[0][0], [0, 0])),
    },
  },
  "own-tail": {
    game: "snakes",
    caption: {
      en: "This snake follows its own tail. That is not a bite, so its length stays the same.",
      ru: "Эта змея ползёт за собственным хвостом. Укусом это не считается, и её длина не " +
        "меняется.",
    },
    sides: [snake("Curly", "Завитушка", card("Follow my tail", "За своим хвостом", "t\n@"))],
    options: {
      ticks: 24,
      ...field(`
        . . . . .
        . > A v .
        . ^ . v .
        . ^ < < .
        . . . . .`),
    },
    speed: 4,
    claims: {
      "it goes round at the same length": (run) =>
        same(run.result(8).snakes, run.result(0).snakes) &&
        movesOf(run).every(({ card }) => card === 0),
    },
  },
  "last-cell": {
    game: "snakes",
    caption: {
      en: "After the first bite, Prey has only one cell, so it is dead. The second bite takes " +
        "that cell too, and the battle ends.",
      ru: "После первого укуса от Добычи остаётся одна клетка, и она погибает. Вторым укусом " +
        "Цапка съедает и эту клетку, и бой заканчивается.",
    },
    sides: [SNAPPER, PREY],
    options: {
      seed: 1,
      ...field(`
        . . . . . .
        . . . . . .
        . . . . B .
        > > > A ^ .
        . . . . . .
        . . . . . .`),
    },
    speed: 1,
    claims: {
      "one cell is left, and it does not move": (run) =>
        same(run.result(1).snakes[1], [[4, 2]]) && movesOf(run, 1).length === 0,
      "the second bite ends the round": (run) =>
        run.result().tick === 2 && same(run.result().lengths, [6, 0]),
    },
  },
  "turn-order": {
    game: "snakes",
    caption: {
      en: "Both snakes are equally far from the scrap. The one that moves first in tick 3 gets " +
        "it. Each has the same chance.",
      ru: "Обе змеи одинаково далеко от огрызка. Его съест та, которая в третьем такте пойдёт " +
        "первой. Шансы у них равные.",
    },
    sides: [renamed(ARROW, "West", "Левая"), renamed(ARROW, "East", "Правая"), SCRAP],
    options: {
      seed: 1,
      ticks: 3,
      ...field(`
        . . . . . . . . .
        . . . . . . . . .
        v . . . . . . . v
        v . . . . . . . v
        > A . . C . . B <
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .`),
    },
    speed: 1,
    claims: {
      "it goes in tick 3": (run) => run.result(2).lengths[2] === 1 && run.result().lengths[2] === 0,
      "each gets it about half the time": (run) =>
        [0, 1].every((snake) => percentOfSeeds(run, ({ winner }) => winner === snake) > 40),
    },
  },
};
