import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { ours, SLEEPER, theirs } from "../../examples/autowar/stage.ts";
import type { BattleExercise } from "../exercise.ts";

export default {
  game: "autowar",
  title: { en: "Your first move", ru: "Первый ход" },
  task: {
    en:
      "Your robot walks up to a sleeping enemy and only pushes at it. Add the command `ATTACK` on a new line, and press Check. The enemy must be gone within 40 ticks.",
    ru:
      "Ваш робот подходит к спящему врагу и только толкается. Допишите с новой строки команду `ATTACK` и нажмите «Проверить». На победу даётся 40 тактов.",
  },
  hints: [{
    en:
      "Tap the program, and type `ATTACK` in capitals under `FORWARD`. The robot will step and strike in turn.",
    ru:
      "Коснитесь программы и под `FORWARD` наберите заглавными латинскими буквами `ATTACK`. Робот будет чередовать шаг и удар.",
  }],
  start: "FORWARD\n",
  solution: "FORWARD\nATTACK\n",
  opponents: [SLEEPER],
  options: { size: 10, ticks: 40 },
  trials: [
    { seed: 1, robots: [ours(2, 4, "E"), theirs(6, 4, "E")] },
    { seed: 2, robots: [ours(5, 8, "N"), theirs(5, 3, "N")] },
    { seed: 3, robots: [ours(1, 6, "W"), theirs(7, 6, "W")] },
  ],
  goal: ({ teams }) => teams[1].robots === 0,
  speed: 6,
} satisfies BattleExercise<AutoWarTypes>;
