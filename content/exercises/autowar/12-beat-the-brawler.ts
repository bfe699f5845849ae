import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { BRAWLER, GRAZER, runner } from "../../examples/autowar/armies.ts";
import { program } from "../../examples/autowar/stage.ts";
import { type BattleExercise, seeds } from "../exercise.ts";

export default {
  game: "autowar",
  title: { en: "Beat the Brawler", ru: "Победить Задиру" },
  task: {
    en:
      "A real battle, on a field of 20×20. Leave the Brawler without a single robot within 2,000 ticks, in at least 7 trials of 8. Use no more than 20 commands.",
    ru:
      "Настоящий бой на поле 20×20. За 2000 тактов оставьте Задиру без единого робота хотя бы в 7 испытаниях из 8. Команд — не больше 20.",
  },
  hints: [{
    en: "Your bot never fights. When a step is blocked, ask `I.bite` before you turn.",
    ru:
      "Ваш бот совсем не дерётся. Когда шаг сорвался, прежде чем сворачивать, проверьте `I.bite`.",
  }, {
    en:
      "The Brawler loses one tick in three to `GOTO`, walking or biting. Make your runs of `F` and of `A` longer than its.",
    ru:
      "И на ходу, и в драке Задира теряет на `GOTO` каждый третий такт. Сделайте свои серии `F` и `A` длиннее, чем у него.",
  }],
  start: GRAZER.text,
  solution: program(...runner(10, 6)),
  opponents: [BRAWLER],
  options: { size: 20, ticks: 2000 },
  trials: seeds(8),
  needed: 7,
  goal: ({ teams }) => teams[1].robots === 0,
  cap: 20,
  speed: 60,
} satisfies BattleExercise<AutoWarTypes>;
