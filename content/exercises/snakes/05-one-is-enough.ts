import { SCRAP } from "../../examples/snakes/bots.ts";
import { BITE, TAIL_NEAR } from "../../examples/snakes/cards.ts";
import { card, field, textOf } from "../../examples/snakes/drawing.ts";
import { ateEveryone, everyWay, type SnakesExercise } from "./trials.ts";

const ALL_AT_ONCE = card(
  "Towards a near tail",
  "К ближнему хвосту",
  `T T T T T T T
   . T T T T T .
   . . T T T . .
   . . . @ . . .`,
);

const SCATTERED = field(`
  . . . . . . . .
  . . . . . . C .
  . . . . . . . .
  . . . . . . . .
  . . . B . . . .
  . . . . . . . .
  . A . . . . . .
  . ^ < . . . . .`);

const exercise: SnakesExercise = {
  game: "snakes",
  title: { en: "One is enough", ru: "Хватит и одного" },
  task: {
    en: "The second card is covered in tails, yet it never matches. Mend it, so that the " +
      "snake eats both scraps in 11 ticks.",
    ru: "Вторая карточка вся в хвостах, но не срабатывает никогда. Почините её: змея должна " +
      "съесть оба огрызка за 11 тактов.",
  },
  hints: [{
    en: "White cells must all match at once. Read the card's sentence.",
    ru: "Белые клетки должны совпасть все сразу. Прочтите, как редактор пересказывает " +
      "карточку.",
  }, {
    en: "Open “Groups: AND and OR”, choose green, and paint over the tails.",
    ru: "Откройте «Группы: И и ИЛИ», выберите зелёный цвет и проведите по хвостам заново.",
  }],
  start: textOf(BITE, ALL_AT_ONCE),
  solution: textOf(BITE, TAIL_NEAR),
  opponents: [SCRAP, SCRAP],
  options: { ticks: 11 },
  trials: everyWay(SCATTERED, 6),
  goal: ateEveryone,
  cap: 2,
};

export default exercise;
