import { BITE, TAIL_NEAR } from "../../examples/snakes/cards.ts";
import { HOUND, SCRAP } from "../../examples/snakes/cast.ts";
import { field, textOf } from "../../examples/snakes/drawing.ts";
import { ateEveryone, everyWay, type SnakesExercise } from "./trials.ts";

const FAR_APART = field(`
  . . . . . . . . . .
  . . B . . . . . C .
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
    en: "The scraps are now too far apart for a head in the middle of its card. Eat both in " +
      "18 ticks.",
    ru: "Теперь огрызки лежат слишком далеко, и из центра карточки их не разглядеть. Съешьте " +
      "оба за 18 тактов.",
  },
  hints: [{
    en: "Drag the head of the second card down to the bottom row.",
    ru: "Перетащите голову на второй карточке в нижний ряд.",
  }, {
    en: "Fill the cells between the head and the old fan with green tails too, or the snake " +
      "will lose sight of a scrap as it gets near.",
    ru: "Клетки между головой и старым веером тоже заполните зелёными хвостами, иначе на " +
      "подходе змея потеряет огрызок из виду.",
  }],
  start: textOf(BITE, TAIL_NEAR),
  solution: HOUND.text,
  opponents: [SCRAP, SCRAP],
  options: { ticks: 18 },
  trials: everyWay(FAR_APART, 6),
  goal: ateEveryone,
};

export default exercise;
