import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { program, unrolled } from "../../examples/autowar/stage.ts";
import { type BattleExercise, seeds } from "../exercise.ts";

export default {
  game: "autowar",
  title: { en: "Baby boom", ru: "Бурный рост" },
  task: {
    en: "Grow to at least 120 robots in 250 ticks, with no more than 20 commands.",
    ru:
      "Вырастите за 250 тактов не меньше 120 роботов. В программе должно быть не больше 20 команд.",
  },
  hints: [{
    en: "Every second tick of this program goes on `GOTO`.",
    ru: "Каждый второй такт эта программа тратит на `GOTO`.",
  }, {
    en:
      "Write `F.turn` many times in a row. Without the `GOTO` the robot also turns at the end of the run, which spreads the army.",
    ru:
      "Напишите `F.turn` много раз подряд. А если убрать `GOTO`, робот будет сворачивать и в конце пробежки, и армия быстрее расселится.",
  }],
  start: program("walk: F.turn GOTO.walk", "turn: RIGHT"),
  solution: program(...unrolled("F.turn", 18), "turn: RIGHT"),
  opponents: [],
  options: { size: 20, ticks: 250 },
  trials: seeds(4),
  goal: ({ teams }) => teams[0].robots >= 120,
  cap: 20,
  speed: 30,
} satisfies BattleExercise<AutoWarTypes>;
