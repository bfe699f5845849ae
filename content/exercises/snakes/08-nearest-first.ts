import { HOUND, SCRAP } from "../../examples/snakes/bots.ts";
import { BITE, TAIL_CLOSE, TAIL_FAR } from "../../examples/snakes/cards.ts";
import { textOf } from "../../examples/snakes/drawing.ts";
import { NEAR_AND_FAR } from "../../examples/snakes/fields.ts";
import { ateEveryone, everyWay, type SnakesExercise } from "./trials.ts";

const exercise: SnakesExercise = {
  game: "snakes",
  title: { en: "Nearest first", ru: "Сначала ближний" },
  task: {
    en: "Eat both scraps in ten ticks. There is time only if the near one goes first.",
    ru: "Съешьте оба огрызка за десять тактов. Успеть можно, только если начать с ближнего.",
  },
  hints: [{
    en: "One card cannot rank the tails that it sees. Two cards can.",
    ru: "Одна карточка не умеет сравнивать хвосты, которые видит. А две умеют.",
  }, {
    en: "Add a card with a small green fan, and put it between the bite and the big fan.",
    ru: "Добавьте карточку с маленьким зелёным веером и поставьте её между укусом и большим " +
      "веером.",
  }],
  start: HOUND.text,
  solution: textOf(BITE, TAIL_CLOSE, TAIL_FAR),
  opponents: [SCRAP, SCRAP],
  options: { ticks: 10 },
  trials: everyWay(NEAR_AND_FAR),
  goal: ateEveryone,
};

export default exercise;
