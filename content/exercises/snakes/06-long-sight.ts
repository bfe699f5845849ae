import { HOUND, SCRAP } from "../../examples/snakes/bots.ts";
import { BITE, TAIL_NEAR } from "../../examples/snakes/cards.ts";
import { field, textOf } from "../../examples/snakes/drawing.ts";
import { ateEveryone, everyWay, type SnakesExercise } from "./trials.ts";

const FAR_AWAY = field(`
  . . . . . . . . . .
  . . . B . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  > > A . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .`);

const exercise: SnakesExercise = {
  game: "snakes",
  title: { en: "Long sight", ru: "Дальнозоркость" },
  task: {
    en: "The scrap is too far away for a head in the middle of its card. Eat it in seven ticks.",
    ru:
      "Огрызок лежит так далеко, что из центра карточки его не видно. Съешьте его за семь тактов.",
  },
  hints: [{
    en: "Drag the head of the second card down to the bottom row.",
    ru: "Перетащите голову на второй карточке в нижний ряд.",
  }, {
    en: "Fill the cells between the head and the old fan with green tails too, or the snake " +
      "will lose sight of the scrap as it gets near.",
    ru: "Клетки между головой и старым веером тоже заполните зелёными хвостами, иначе на " +
      "подходе змея потеряет огрызок из виду.",
  }],
  start: textOf(BITE, TAIL_NEAR),
  solution: HOUND.text,
  opponents: [SCRAP],
  options: { ticks: 7 },
  trials: everyWay(FAR_AWAY, 6),
  goal: ateEveryone,
};

export default exercise;
