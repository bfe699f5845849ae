import { SCRAP } from "../../examples/snakes/bots.ts";
import { TAIL_AND_WALL, TAIL_OR_WALL } from "../../examples/snakes/cards.ts";
import { textOf } from "../../examples/snakes/drawing.ts";
import { WALL_THEN_TAIL } from "../../examples/snakes/fields.ts";
import { ateEveryone, everyWay, type SnakesExercise } from "./trials.ts";

const exercise: SnakesExercise = {
  game: "snakes",
  title: { en: "Two cards in one", ru: "Две карточки в одной" },
  task: {
    en: "You may use only one card. Leave the wall and eat the scrap in four ticks.",
    ru: "Карточка разрешена только одна. Отойдите от стены и съешьте огрызок за четыре такта.",
  },
  hints: [{
    en: "The cells are right as they are. At the start only the blue group holds, and later " +
      "only the green.",
    ru: "Клетки менять не нужно. Вначале выполняется только синяя группа, потом — только " +
      "зелёная.",
  }, {
    en: "Open “Groups: AND and OR”, and set the head's colour to “any one group”.",
    ru: "Откройте «Группы: И и ИЛИ» и выберите для цвета головы «хотя бы одна».",
  }],
  start: textOf(TAIL_AND_WALL),
  solution: textOf(TAIL_OR_WALL),
  opponents: [SCRAP],
  options: { ticks: 4 },
  trials: everyWay(WALL_THEN_TAIL, 6),
  goal: ateEveryone,
  cap: 1,
};

export default exercise;
