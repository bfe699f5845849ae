import { HUNTER } from "../../examples/snakes/bots.ts";
import { BITE, ROOM, STRAIGHT_ON, TAIL_ASIDE, TAIL_NEAR } from "../../examples/snakes/cards.ts";
import { textOf } from "../../examples/snakes/drawing.ts";
import { seeds } from "../exercise.ts";
import { type SnakesExercise, won } from "./trials.ts";

const exercise: SnakesExercise = {
  game: "snakes",
  title: { en: "Beat the Hunter", ru: "Победить Охотницу" },
  task: {
    en: "You start with a copy of Hunter, and many rounds end level. Improve it until it wins " +
      "at least 12 rounds of 30.",
    ru: "Вы начинаете с копии Охотницы, и многие раунды кончаются вничью. Улучшите её так, " +
      "чтобы она выиграла хотя бы 12 раундов из 30.",
  },
  hints: [{
    en: "Watch what your snake does while no tail is in sight. It dithers, and a coiled snake " +
      "is easy to catch.",
    ru: "Посмотрите, чем занята ваша змея, пока хвостов не видно. Она топчется на месте, а " +
      "свернувшуюся змею легко догнать.",
  }, {
    en: "After the hunting cards, add one that goes straight on.",
    ru: "После охотничьих карточек добавьте «ползти прямо».",
  }, {
    en: "Put near tails before far ones, and try the far card with its head in a corner.",
    ru: "Ближние хвосты поставьте раньше дальних, а на карточке для дальних сдвиньте голову в " +
      "угол.",
  }],
  start: HUNTER.text,
  solution: textOf(BITE, TAIL_NEAR, TAIL_ASIDE, STRAIGHT_ON, ROOM),
  opponents: [HUNTER],
  options: {},
  trials: seeds(30),
  needed: 12,
  goal: won,
  speed: 30,
};

export default exercise;
