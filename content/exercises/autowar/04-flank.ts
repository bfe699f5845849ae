import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { army, ours, program, theirs, unrolled } from "../../examples/autowar/stage.ts";
import type { BattleExercise } from "../exercise.ts";

export default {
  game: "autowar",
  title: { en: "Round the side", ru: "Зайти сбоку" },
  task: {
    en:
      "The Guard never turns, and head-on you will not wear it down. Destroy it within 45 ticks. It stands at a different distance each time.",
    ru:
      "Страж никогда не поворачивается, но в лоб его не одолеть. Уничтожьте его за 45 тактов. Расстояние до него каждый раз другое.",
  },
  hints: [{
    en:
      "Walk until the step is blocked, and then go round: its side is two steps and three turns away.",
    ru: "Идите, пока шаг не сорвётся, а потом обходите: до его бока два шага и три поворота.",
  }, {
    en: "`R F L F L` takes you from its face to its side, looking at it.",
    ru: "После `R F L F L` вы окажетесь сбоку от Стража, лицом к нему.",
  }],
  start: program("walk: F.near G.walk", "near:", "bite: A A A A G.bite"),
  solution: program("walk: F.near G.walk", "near: R F L F L", "bite: A A A A G.bite"),
  opponents: [
    army("Guard", "Страж", "wait: P.bite G.wait", "bite:", ...unrolled("A.wait", 16), "  G.bite"),
  ],
  options: { size: 10, ticks: 45 },
  trials: [
    { seed: 1, robots: [ours(2, 4, "E"), theirs(6, 4, "W")] },
    { seed: 2, robots: [ours(5, 8, "N"), theirs(5, 2, "S")] },
    { seed: 3, robots: [ours(7, 5, "W"), theirs(5, 5, "E")] },
  ],
  goal: ({ teams }) => teams[1].robots === 0,
  speed: 5,
} satisfies BattleExercise<AutoWarTypes>;
