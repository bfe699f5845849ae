import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { ours, program } from "../../examples/autowar/stage.ts";
import type { BattleExercise } from "../exercise.ts";

const FINISH = 8;

export default {
  game: "autowar",
  title: { en: "Count your steps", ru: "Считая шаги" },
  task: {
    en:
      "The robot starts with a number in X, different in each trial. Take exactly that many steps, and still be standing there on tick 30.",
    ru:
      "В регистре X у робота с самого начала лежит число, в каждом испытании своё. Сделайте ровно столько шагов и простойте на этом месте до 30-го такта.",
  },
  hints: [{
    en: "`X-1.rest` takes 1 from X, and jumps to `rest` if the result is below 0.",
    ru: "`X-1.rest` вычитает из X единицу и переходит к `rest`, если получилось меньше 0.",
  }, {
    en: "Count before you step, because X may be 0. Then `GOTO` back to the count.",
    ru:
      "Сначала считайте, потом шагайте: в X может оказаться и 0. После шага вернитесь к счёту командой `GOTO`.",
  }],
  start: program("      FORWARD FORWARD FORWARD", "rest: PAUSE G.rest"),
  solution: program("step: X-1.rest FORWARD G.step", "rest: PAUSE G.rest"),
  opponents: [],
  options: { size: 10, ticks: 30 },
  trials: [5, 3, 7, 0].map((steps, index) => ({
    seed: index + 1,
    robots: [{ ...ours(FINISH - steps, 4, "E"), registers: [steps, 0, 0] }],
  })),
  goal: ({ robots: [robot] }) => robot?.x === FINISH && robot.y === 4,
  speed: 5,
} satisfies BattleExercise<AutoWarTypes>;
