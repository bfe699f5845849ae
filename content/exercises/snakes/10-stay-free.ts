import { CLEAR_RUN, ROOM, WAY_OUT } from "../../examples/snakes/cards.ts";
import { field, textOf } from "../../examples/snakes/drawing.ts";
import { everyWay, type SnakesExercise } from "./trials.ts";

const TICKS = 150;

const LONG_SNAKE = field(`
  . . . . . . . . . .
  . . . . . . . . . .
  . > > > > > > v . .
  . . . . . . . v . .
  . . . . . . . v . .
  . . . . A < < < . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .`);

const exercise: SnakesExercise = {
  game: "snakes",
  title: { en: "Stay free", ru: "Не запутаться" },
  task: {
    en: "A long snake is alone on a small field, and its round ends the moment it is stuck. " +
      "Keep it moving for 150 ticks.",
    ru: "Длинная змея одна на маленьком поле, и раунд кончится, как только она застрянет. " +
      "Пусть проползает 150 тактов.",
  },
  hints: [{
    en: "Paint Empty cells ahead of the head: the snake will choose the ways that have room.",
    ru: "Нарисуйте перед головой пустые клетки: змея станет выбирать направления, где есть " +
      "место.",
  }, {
    en: "A card that asks for a lot of room often fails, and then the move is random. Follow " +
      "it with cards that ask for less and less.",
    ru: "Карточка, которой нужно много места, часто не совпадает, и тогда ход случаен. " +
      "Поставьте за ней другие, всё менее требовательные.",
  }],
  start: "",
  solution: textOf(CLEAR_RUN, ROOM, WAY_OUT),
  opponents: [],
  options: { ticks: TICKS + 1 },
  trials: everyWay(LONG_SNAKE, 6),
  goal: ({ tick }) => tick > TICKS,
  speed: 15,
};

export default exercise;
