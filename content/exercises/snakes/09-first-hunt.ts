import { SNAPPER } from "../../examples/snakes/bots.ts";
import { BITE, BODY_FAR, TAIL_FAR } from "../../examples/snakes/cards.ts";
import { textOf } from "../../examples/snakes/drawing.ts";
import { seeds } from "../exercise.ts";
import { type SnakesExercise, won } from "./trials.ts";

const exercise: SnakesExercise = {
  game: "snakes",
  title: { en: "The first hunt", ru: "Первая охота" },
  task: {
    en: "A full round on the real field, against Snapper. Finish longer in at least 7 rounds " +
      "of 10.",
    ru: "Полный раунд на настоящем поле против Цапки. Окажитесь длиннее хотя бы в 7 раундах " +
      "из 10.",
  },
  hints: [{
    en: "Snapper sees one cell. A snake that sees six will find it first.",
    ru: "Цапка видит на одну клетку. Та, что видит на шесть, найдёт её первой.",
  }, {
    en: "Add a wide green fan of enemy tails, with the head in the bottom row. A third card " +
      "that goes towards enemy bodies helps too.",
    ru: "Добавьте широкий зелёный веер чужих хвостов с головой в нижнем ряду. Пригодится и " +
      "третья карточка: ползти к чужому телу.",
  }],
  start: SNAPPER.text,
  solution: textOf(BITE, TAIL_FAR, BODY_FAR),
  opponents: [SNAPPER],
  options: {},
  trials: seeds(10),
  needed: 7,
  goal: won,
  speed: 30,
};

export default exercise;
