import { RACER, RUNNER } from "../../examples/snakes/bots.ts";
import { ALONG_WALL, BITE, TAIL_FAR } from "../../examples/snakes/cards.ts";
import { textOf } from "../../examples/snakes/drawing.ts";
import { PURSUIT } from "../../examples/snakes/fields.ts";
import { everyWay, type SnakesExercise } from "./trials.ts";

const exercise: SnakesExercise = {
  game: "snakes",
  title: { en: "Catch the runner", ru: "Догнать бегунью" },
  task: {
    en: "Runner laps the field for ever, exactly as fast as you. Take at least two of its " +
      "cells in 150 ticks, in 4 trials of 6.",
    ru: "Бегунья без устали наматывает круги, и скорость у вас одинаковая. Откусите у неё " +
      "хотя бы две клетки за 150 тактов, в 4 испытаниях из 6.",
  },
  hints: [{
    en: "On its track you will never gain a step. Leave the wall.",
    ru: "По её следу вы не отыграете ни шага. Оторвитесь от стены.",
  }, {
    en: "Replace the narrow line of tails with a wide fan, so that you turn as soon as the " +
      "tail is off to one side.",
    ru: "Замените узкую полоску хвостов широким веером: тогда змея свернёт, едва хвост " +
      "окажется в стороне.",
  }],
  start: RACER.text,
  solution: textOf(BITE, TAIL_FAR, ALONG_WALL),
  opponents: [RUNNER],
  options: { ticks: 150 },
  trials: everyWay(PURSUIT, 6),
  needed: 4,
  goal: ({ lengths }) => lengths[0] >= PURSUIT.snakes[0].length + 2,
  speed: 8,
};

export default exercise;
