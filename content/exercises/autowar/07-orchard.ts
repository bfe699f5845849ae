import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { program } from "../../examples/autowar/stage.ts";
import { type BattleExercise, seeds } from "../exercise.ts";

export default {
  game: "autowar",
  title: { en: "Plant an orchard", ru: "Посадить сад" },
  task: {
    en:
      "Let only the founder walk, while each child stays where it was born and rests. After 400 ticks the founder must have less than 100 energy, and at least 3 children must be full, at 200.",
    ru:
      "Пусть ходит только основатель, а каждый потомок остаётся там, где родился, и отдыхает. Через 400 тактов у основателя должно быть меньше 100 энергии, а хотя бы у 3 потомков — полные 200.",
  },
  hints: [{
    en: "Founder and child both start at the first command. Only a register can tell them apart.",
    ru: "И основатель, и потомок начинают с первой команды. Различить их поможет регистр.",
  }, {
    en:
      "The founder begins with Z = 0. If it sets `Z=1` before it walks, its children are born with 1, and `Z>0.rest` catches them.",
    ru:
      "У основателя в Z ноль. Если перед дорогой он выполнит `Z=1`, потомки родятся с единицей, и их перехватит `Z>0.rest`.",
  }],
  start: program("walk: F.turn F.turn G.walk", "turn: RIGHT G.walk", "rest: PAUSE G.rest"),
  solution: program(
    "Z>0.rest * a child? | потомок?",
    "Z=1",
    "walk: F.turn F.turn G.walk",
    "turn: RIGHT G.walk",
    "rest: PAUSE G.rest",
  ),
  opponents: [],
  options: { size: 10, ticks: 400 },
  trials: seeds(4),
  goal: ({ robots: [founder, ...children] }) =>
    founder?.id === 0 && founder.energy < 100 &&
    children.filter(({ energy }) => energy === 200).length >= 3,
  speed: 30,
} satisfies BattleExercise<AutoWarTypes>;
