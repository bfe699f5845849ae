import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { ours, program } from "../../examples/autowar/stage.ts";
import type { BattleExercise } from "../exercise.ts";

export default {
  game: "autowar",
  title: { en: "Chip in", ru: "В складчину" },
  task: {
    en:
      "Neither robot has the energy to divide, but together they do. Have three robots after 4 ticks.",
    ru:
      "Поодиночке ни одному из двух роботов не хватает энергии на деление, а вместе хватило бы. Через 4 такта роботов должно быть три.",
  },
  hints: [{
    en:
      "Both run your program, so they must first find out who is behind. `ORIENT.give` jumps if any robot is ahead.",
    ru:
      "Программа у обоих одна, так что сначала им надо выяснить, кто сзади. `ORIENT.give` переходит к метке, если впереди есть любой робот.",
  }, {
    en:
      "`TRANSFER200` gives all but 1. The robot in front should wait a tick for the gift, and then step.",
    ru:
      "`TRANSFER200` отдаёт всё, кроме единицы. Переднему роботу стоит такт подождать подарка, а потом шагнуть.",
  }],
  start: program("FORWARD"),
  solution: program(
    "      ORIENT.give",
    "      PAUSE FORWARD FORWARD",
    "give: TRANSFER200",
    "rest: PAUSE G.rest",
  ),
  opponents: [],
  options: { size: 10, ticks: 4 },
  trials: [
    { seed: 1, robots: [ours(3, 4, "E", 60), ours(4, 4, "E", 60)] },
    { seed: 2, robots: [ours(5, 5, "N", 20), ours(5, 6, "N", 80)] },
    { seed: 3, robots: [ours(6, 3, "W", 25), ours(5, 3, "W", 75)] },
  ],
  goal: ({ teams }) => teams[0].robots >= 3,
  speed: 1,
} satisfies BattleExercise<AutoWarTypes>;
