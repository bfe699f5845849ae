import { isAtEdge } from "../../examples/snakes/claims.ts";
import { card, field, textOf } from "../../examples/snakes/drawing.ts";
import { everyWay, type SnakesExercise } from "./trials.ts";

const MIDDLE = field(`
  . . . . . .
  . . . . . .
  . . A . . .
  . . ^ . . .
  . . ^ < . .
  . . . . . .`);

const exercise: SnakesExercise = {
  game: "snakes",
  title: { en: "Off the edge", ru: "Подальше от края" },
  task: {
    en: "With one card, keep the snake off the outermost cells. After 40 ticks no part of it " +
      "may be touching a wall.",
    ru: "Одной карточкой удержите змею от выхода на крайние клетки. Через 40 тактов она не " +
      "должна касаться стены ни одной своей клеткой.",
  },
  hints: [{
    en: "A step leads to an outermost cell when the cell beyond it is wall.",
    ru: "Шаг ведёт на крайнюю клетку, если сразу за ней стена.",
  }, {
    en: "Choose Wall, switch on Not, and paint the cell two above the head.",
    ru: "Выберите «Стена», включите «Не» и закрасьте вторую клетку над головой.",
  }],
  start: textOf(card("", "", "@")),
  solution: textOf(card("No wall two cells ahead", "Через клетку нет стены", "!#\n.\n@")),
  opponents: [],
  options: { ticks: 40 },
  trials: everyWay(MIDDLE),
  goal: ({ snakes }) => !snakes[0].some((cell) => isAtEdge(cell, MIDDLE.size)),
  cap: 1,
  speed: 8,
};

export default exercise;
