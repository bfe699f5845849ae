import { HOUND, HUNTER, PREY, RACER, renamed, RUNNER, SNAPPER } from "./bots.ts";
import { gap, movesOf, onEverySeed, same, type SnakesExamples } from "./claims.ts";
import { field } from "./drawing.ts";
import { PURSUIT } from "./fields.ts";

export const examples: SnakesExamples = {
  "knot": {
    game: "snakes",
    caption: {
      en: "Prey cannot move until Hound has eaten part of the knot. Of its 15 cells, only 8 are " +
        "left.",
      ru: "Добыча не может сдвинуться, пока Ищейка не съест часть узла. Из 15 клеток у неё " +
        "остаётся 8.",
    },
    sides: [HOUND, PREY],
    options: {
      seed: 1,
      ticks: 14,
      ...field(`
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . v < < .
        . . . > > v > B ^ .
        . . . ^ . > > > ^ .
        . . . ^ . . . . . .
        . . . . . . . . . .
        . A . . . . . . . .
        . ^ . . . . . . . .
        . ^ < . . . . . . .`),
    },
    claims: {
      "it cannot move for ten ticks, and then it can": (run) =>
        movesOf(run, 1).findIndex(({ direction }) => direction !== null) >= 10,
      "it goes from 15 cells to 8": (run) =>
        run.result(0).lengths[1] === 15 && run.result().lengths[1] === 8,
    },
  },
  "ball": {
    game: "snakes",
    caption: {
      en: "Each snake can make at most two more moves. In the third tick all four are stuck, " +
        "and the battle ends.",
      ru: "Каждая змея может сделать не больше двух ходов. В третьем такте все четыре уже " +
        "застряли, и бой заканчивается.",
    },
    sides: [1, 2, 3, 4].map((number) => renamed(HOUND, `Hound ${number}`, `Ищейка ${number}`)),
    options: {
      seed: 4,
      ...field(`
        . . . . . . . . . . . . .
        . . . . . > > v . . . . .
        . . . . . . . v . . . . .
        . . . . . . . v . . . . .
        . . . . . . . > v . . . .
        . . . . > > > C > D . . .
        . . > > ^ . . . . . . . .
        . . ^ < . A < B < v . . .
        . . . ^ . . ^ > ^ v . . .
        . . . . . . ^ ^ < < v . .
        . . . . . . ^ < v < < . .
        . . . . . . . ^ < . . . .
        . . . . . . . . . . . . .`),
    },
    speed: 1,
    follow: null,
    claims: {
      "in tick 3 all four are alive and stuck": (run) =>
        run.result().tick === 3 && run.result().lengths.every((length) => length > 1) &&
        run.steps().slice(-4).every(({ direction }) => direction === null),
    },
  },
  "ring-of-three": {
    game: "snakes",
    caption: {
      en: "In every tick, each snake bites off one cell and loses one.",
      ru: "За такт каждая змея откусывает одну клетку и одну теряет.",
    },
    sides: [HUNTER, HOUND, SNAPPER],
    options: {
      ticks: 54,
      ...field(`
        . . . . . . . .
        . > > > > > A .
        . C . . . . v .
        . ^ . . . . v .
        . ^ . . . . v .
        . ^ < < B < < .
        . . . . . . . .
        . . . . . . . .`),
    },
    speed: 4,
    claims: {
      "every move is a bite": (run) => run.steps().every(({ bitten }) => bitten !== null),
      "no length changes": (run) =>
        [1, 2, 54].every((tick) =>
          onEverySeed(run, ({ lengths }) => same(lengths, [6, 6, 6]), tick)
        ),
    },
  },
  "pursuit": {
    game: "snakes",
    caption: {
      en: "Runner just crawls along the wall. Racer follows its tail, but never gets any " +
        "closer.",
      ru: "Бегунья просто ползёт вдоль стены. Гонщица гонится за её хвостом, но не приближается " +
        "к нему.",
    },
    sides: [RACER, RUNNER],
    options: { ticks: 56, ...PURSUIT },
    speed: 8,
    claims: {
      "the gap is four steps after every tick": (run) =>
        Array.from({ length: 56 }, (_, tick) => gap(run.result(tick))).every((steps) =>
          steps === 4
        ),
      "Runner only follows the wall": (run) => movesOf(run, 1).every(({ card }) => card === 0),
    },
  },
};
