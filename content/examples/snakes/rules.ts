import { ARROW, HOUND, HUNTER, PREY, renamed, SCRAP, SNAPPER, TRACKER } from "./bots.ts";
import { movesOf, onEverySeed, percentOfSeeds, same, type SnakesExamples } from "./claims.ts";
import { card, field, snake } from "./drawing.ts";

export const examples: SnakesExamples = {
  "round": {
    game: "snakes",
    caption: {
      en: "A whole round. The four lengths rise and fall, but they always add up to 40.",
      ru: "Раунд целиком. Змеи растут и укорачиваются, но в сумме у них всегда 40 клеток.",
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
      en: "Two crawls, then two bites. Step through them and watch Arrow's tail: it follows " +
        "a crawl, and stays put during a bite.",
      ru: "Два простых шага, потом два укуса. Пройдите их по тактам, следя за хвостом Стрелы: " +
        "на шаге он подтягивается, при укусе лежит где лежал.",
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
      en: "Snapper has a wall on two sides and Arrow on the third. It waits, unharmed, and " +
        "moves as soon as there is a way.",
      ru: "У Цапки с двух сторон стена, с третьей Стрела. Она ждёт без всякого вреда для себя " +
        "и трогается, как только появляется проход.",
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
      en: "Following its own tail, a snake neither grows nor shrinks.",
      ru: "Змея ползёт за собственным хвостом и при этом не растёт и не укорачивается.",
    },
    sides: [snake("Ring", "Колечко", card("Follow my tail", "За своим хвостом", "t\n@"))],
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
      en: "The first bite leaves Prey one cell, which lies still. The second takes that too, " +
        "and ends the round.",
      ru: "После первого укуса от Добычи остаётся одна неподвижная клетка. Второй укус " +
        "забирает и её, и раунд окончен.",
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
      en: "Both heads reach the scrap together. It goes to whichever moves first in tick 3: " +
        "each of them on about half of all seeds.",
      ru: "Обе головы добираются до огрызка одновременно. Он достанется той, что в третьем " +
        "такте пойдёт первой, а шансы на это равны.",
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
