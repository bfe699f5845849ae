import type { SnakesResult } from "../../../engine/snakes/types.ts";
import { HOUND, SNAPPER } from "../../examples/snakes/bots.ts";
import { BITE, LET_GO, STRAIGHT_ON } from "../../examples/snakes/cards.ts";
import { gap } from "../../examples/snakes/claims.ts";
import { field, textOf } from "../../examples/snakes/drawing.ts";
import { MUTUAL_EATING } from "../../examples/snakes/fields.ts";
import { everyWay, type SnakesExercise } from "./trials.ts";

function isRing(result: SnakesResult): boolean {
  return gap(result) === 1 && gap({ ...result, snakes: result.snakes.toReversed() }) === 1;
}

const EASY_MEAL = field(`
  B < . . . . . . . . .
  > ^ . . . . . . . . .
  ^ . . . . . . . . . .
  ^ . . . . . . . . . .
  ^ < < < < < < < < . .
  . . . . . . . . ^ . .
  . . . . . . . . A . .
  . . . . . . . . ^ . .
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .`);

const exercise: SnakesExercise = {
  game: "snakes",
  title: { en: "Break the ring", ru: "Разомкнуть кольцо" },
  task: {
    en: "In three trials you and Hound are eating each other. In the other three Hound is stuck " +
      "and your snake is short. After six ticks, have at least six cells and be out of any ring.",
    ru: "В трёх испытаниях вы с Ищейкой едите друг друга. В трёх других она застряла, а ваша " +
      "змея коротка. Через шесть тактов нужно иметь не меньше шести клеток и не быть в кольце.",
  },
  hints: [{
    en: "You must let go in the ring and keep biting elsewhere. What can your snake see only " +
      "in the ring?",
    ru: "В кольце хвост надо выпустить, а в остальных случаях кусать. Что ваша змея видит " +
      "только в кольце?",
  }, {
    en: "Before the bite, put a card with a tail beside the head, an empty cell ahead, and a " +
      "green patch of enemy heads behind. After the bite, add one that goes straight on.",
    ru: "Перед укусом поставьте карточку: сбоку хвост, впереди пусто, сзади зелёное пятно из " +
      "чужих голов. А после укуса добавьте «ползти прямо».",
  }],
  start: SNAPPER.text,
  solution: textOf(LET_GO, BITE, STRAIGHT_ON),
  opponents: [HOUND],
  options: { ticks: 6 },
  trials: [...everyWay(MUTUAL_EATING, 3), ...everyWay(EASY_MEAL, 3)],
  goal: (result) => result.lengths[0] >= 6 && !isRing(result),
};

export default exercise;
