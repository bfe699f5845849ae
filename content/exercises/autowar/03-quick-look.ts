import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { ours, program, SLEEPER, theirs } from "../../examples/autowar/stage.ts";
import type { BattleExercise } from "../exercise.ts";

export default {
  game: "autowar",
  title: { en: "No time to lose", ru: "Не теряя ни такта" },
  task: {
    en:
      "A weak enemy is next door, on a different side in each trial. Destroy it within 3 ticks. This program is too slow for one of the four sides.",
    ru:
      "Рядом стоит ослабевший враг, в каждом испытании с другой стороны. Уничтожьте его за 3 такта. На одну из четырёх сторон этой программе не хватает времени.",
  },
  hints: [{
    en:
      "The blow needs the third tick to itself, which leaves 40 units for the search. A turn takes 10 and `I` takes 5.",
    ru:
      "Третий такт целиком уйдёт на удар, так что на поиски остаётся 40 долей. Поворот стоит 10, а `I` — 5.",
  }, {
    en: "A turn looks ahead for free: `R.bite` jumps if anybody is there.",
    ru:
      "Поворот и сам смотрит вперёд, причём даром: `R.bite` переходит к метке, если там кто-то есть.",
  }],
  start: program("I.bite R I.bite R I.bite R", "bite: ATTACK"),
  solution: program("R.bite R.bite R.bite R.bite", "bite: ATTACK"),
  opponents: [SLEEPER],
  options: { size: 10, ticks: 3 },
  trials: [theirs(3, 4, "W", 9), theirs(4, 3, "N", 9), theirs(5, 4, "E", 9), theirs(4, 5, "S", 9)]
    .map((enemy, index) => ({ seed: index + 1, robots: [ours(4, 4, "N"), enemy] })),
  goal: ({ teams }) => teams[1].robots === 0,
  speed: 1,
} satisfies BattleExercise<AutoWarTypes>;
