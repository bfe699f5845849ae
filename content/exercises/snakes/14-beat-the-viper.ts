import { HUNTER } from "../../examples/snakes/bots.ts";
import {
  BITE,
  BODY_FAR,
  ROOM,
  STRAIGHT_ON,
  TAIL_ASIDE,
  TAIL_FAR,
  TAIL_NEAR,
  WAY_OUT,
} from "../../examples/snakes/cards.ts";
import { snake, textOf } from "../../examples/snakes/drawing.ts";
import { seeds } from "../exercise.ts";
import { type SnakesExercise, won } from "./trials.ts";

const exercise: SnakesExercise = {
  game: "snakes",
  title: { en: "Beat the Viper", ru: "Победить Гадюку" },
  task: {
    en: "You start with Hunter, which hardly ever beats Viper. Win at least 15 rounds of 30.",
    ru: "Вы начинаете с Охотницы, а она у Гадюки почти не выигрывает. Победите хотя бы " +
      "в 15 раундах из 30.",
  },
  hints: [{
    en: "Read Viper's cards. It sees nothing but tails, and only three cells to either side.",
    ru: "Прочтите карточки Гадюки. Соперника она замечает только по хвосту, а вбок видит лишь " +
      "на три клетки.",
  }, {
    en: "See more than it does: add a card of tails with the head in a corner.",
    ru: "Надо видеть больше неё: добавьте карточку с хвостами и головой в углу.",
  }, {
    en: "A body is far easier to find than a tail, and leads to one. Go towards bodies when " +
      "no tail is in sight, and straight on when nothing is.",
    ru: "Тело найти куда проще, чем хвост, а приведёт оно к хвосту. Не видно хвоста — ползите " +
      "к телу, не видно ничего — прямо.",
  }],
  start: HUNTER.text,
  solution: textOf(BITE, TAIL_NEAR, TAIL_FAR, TAIL_ASIDE, BODY_FAR, STRAIGHT_ON, WAY_OUT),
  opponents: [snake("Viper", "Гадюка", BITE, TAIL_NEAR, TAIL_FAR, STRAIGHT_ON, ROOM)],
  options: {},
  trials: seeds(30),
  needed: 15,
  goal: won,
  speed: 30,
};

export default exercise;
