import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { program } from "../../examples/autowar/stage.ts";
import { type BattleExercise, seeds } from "../exercise.ts";

export default {
  game: "autowar",
  title: { en: "Out of the jam", ru: "Из пробки" },
  task: {
    en:
      "This army fills one lane and jams. Make a robot turn when its step is blocked. Have at least 30 robots after 400 ticks.",
    ru:
      "Эта армия забивает одну дорожку и встаёт. Научите робота сворачивать, когда шаг не удался. Через 400 тактов нужно иметь не меньше 30 роботов.",
  },
  hints: [{
    en: "`FORWARD.turn` goes to the label `turn` when the way is blocked.",
    ru: "Если путь закрыт, `FORWARD.turn` переходит к метке `turn`.",
  }, {
    en: "Add a last line `turn: RIGHT`. After it the program starts again by itself.",
    ru: "Добавьте в конец строку `turn: RIGHT`. После неё программа сама начнётся сначала.",
  }],
  start: program("walk: FORWARD", "      GOTO.walk", ""),
  solution: program("walk: FORWARD.turn", "      GOTO.walk", "turn: RIGHT"),
  opponents: [],
  options: { size: 10, ticks: 400 },
  trials: seeds(4),
  goal: ({ teams }) => teams[0].robots >= 30,
  speed: 40,
} satisfies BattleExercise<AutoWarTypes>;
