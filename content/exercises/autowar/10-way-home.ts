import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { ours, program, SLEEPER, theirs } from "../../examples/autowar/stage.ts";
import type { BattleExercise } from "../exercise.ts";

export default {
  game: "autowar",
  title: { en: "The way home", ru: "Дорога домой" },
  task: {
    en:
      "The robot already destroys the sleeper in its path. Now bring it back: on tick 60 that enemy must be gone, and the robot on the cell where it started. Leave the other sleeper alone.",
    ru:
      "Соню на своём пути робот уже побеждает. Теперь верните его: на 60-м такте этого врага быть не должно, а робот должен стоять на исходной клетке. Второго соню не трогайте.",
  },
  hints: [{
    en: "`ORIENT` as the first command remembers the cell.",
    ru: "Поставьте первой командой `ORIENT`: она запомнит клетку.",
  }, {
    en: "Repeat `WHERE FORWARD` for as long as `D>0`.",
    ru: "Повторяйте `WHERE FORWARD`, пока верно `D>0`.",
  }],
  start: program("walk: F.bite G.walk", "bite: A.done G.bite", "done:", "rest: PAUSE G.rest"),
  solution: program(
    "ORIENT",
    "walk: F.bite G.walk",
    "bite: A.done G.bite",
    "done: WHERE FORWARD D>0.done",
    "rest: PAUSE G.rest",
  ),
  opponents: [SLEEPER],
  options: { size: 10, ticks: 60 },
  trials: [theirs(7, 5, "E", 1), theirs(4, 1, "N", 1), theirs(1, 5, "W", 1), theirs(4, 9, "S", 1)]
    .map((enemy, index) => ({
      seed: index + 1,
      robots: [ours(4, 5, enemy.facing, 10), enemy, theirs(8, 1, "S")],
    })),
  goal: ({ teams, robots: [robot] }) =>
    teams[1].robots === 1 && robot.id === 0 && robot.x === 4 && robot.y === 5,
  speed: 6,
} satisfies BattleExercise<AutoWarTypes>;
