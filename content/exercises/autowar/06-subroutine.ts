import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { army, ours, program, theirs } from "../../examples/autowar/stage.ts";
import type { BattleExercise } from "../exercise.ts";

const hunt = (
  leg: number,
): string[] => [`hunt${leg}: F.bite${leg} G.hunt${leg}`, `bite${leg}: A.done${leg} G.bite${leg}`];

export default {
  game: "autowar",
  title: { en: "Say it once", ru: "Не повторяться" },
  task: {
    en:
      "This program destroys all four dummies within 70 ticks, but it has 19 commands. Do the same in 12 or fewer.",
    ru:
      "Эта программа уничтожает все четыре манекена за 70 тактов, но в ней 19 команд. Добейтесь того же, уложившись в 12.",
  },
  hints: [{
    en: "The same four commands stand four times over. Only the turns between them differ.",
    ru: "Одни и те же четыре команды повторяются четыре раза. Разные только повороты между ними.",
  }, {
    en: "Write them once, end them with `QUIT`, and put `CALL` in their four places.",
    ru: "Запишите их один раз, закончите командой `QUIT`, а на их четыре места поставьте `CALL`.",
  }],
  start: program(
    ...hunt(1),
    "done1: RIGHT",
    ...hunt(2),
    "done2: LEFT",
    ...hunt(3),
    "done3: LEFT",
    ...hunt(4),
    "done4:",
  ),
  solution: program(
    "C.hunt RIGHT C.hunt LEFT",
    "C.hunt LEFT C.hunt",
    "hunt: F.bite G.hunt",
    "bite: A.done G.bite",
    "done: QUIT",
  ),
  opponents: [army("Dummies", "Манекены", "X=0 * does nothing | бездействие")],
  options: { size: 10, ticks: 70 },
  trials: [[3, 5, 7], [4, 7, 6], [2, 6, 5]].map(([corner, row, end], index) => ({
    seed: index + 1,
    robots: [
      ours(0, 1, "E", 5),
      theirs(corner + 1, 1, "E", 20),
      theirs(corner, row + 1, "S", 20),
      theirs(end + 1, row, "E", 20),
      theirs(end, 3, "N", 20),
    ],
  })),
  goal: ({ teams }) => teams[1].robots === 0,
  cap: 12,
  speed: 6,
} satisfies BattleExercise<AutoWarTypes>;
