import { SCRAP, SNAPPER } from "../../examples/snakes/bots.ts";
import { BITE } from "../../examples/snakes/cards.ts";
import { card, field, textOf } from "../../examples/snakes/drawing.ts";
import { ateEveryone, everyWay, type SnakesExercise } from "./trials.ts";

const CHAIN = field(`
  . . . . . . .
  . . . C . D .
  . . . . . . .
  . A . B . . .
  . ^ . . . . .
  . ^ . . . . .
  . . . . . . .`);

const exercise: SnakesExercise = {
  game: "snakes",
  title: { en: "A second card", ru: "Вторая карточка" },
  task: {
    en: "Three scraps lie in a chain, each two cells from the last. Eat them all in six " +
      "ticks.",
    ru: "Три огрызка лежат цепочкой, через клетку друг от друга. Съешьте все за шесть тактов.",
  },
  hints: [{
    en: "Keep the first card, and add another with the + button.",
    ru: "Первую карточку оставьте, а кнопкой «+» добавьте ещё одну.",
  }, {
    en: "On the new card, put an enemy tail two cells above the head.",
    ru: "На новой карточке поставьте чужой хвост на две клетки выше головы.",
  }],
  start: SNAPPER.text,
  solution: textOf(BITE, card("A tail two cells ahead", "Хвост через клетку", "T\n.\n@")),
  opponents: [SCRAP, SCRAP, SCRAP],
  options: { ticks: 6 },
  trials: everyWay(CHAIN, 4),
  goal: ateEveryone,
};

export default exercise;
