import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { runner, VETERAN } from "../../examples/autowar/armies.ts";
import { program } from "../../examples/autowar/stage.ts";
import { type BattleExercise, seeds } from "../exercise.ts";

export default {
  game: "autowar",
  title: { en: "Beat the Veteran", ru: "Победить Ветерана" },
  task: {
    en:
      "The Veteran runs far, bites long and turns to face its enemies. Win at least 8 battles of 10 on a field of 20×20, with no more than 100 commands.",
    ru:
      "Ветеран далеко бегает, долго кусает и поворачивается к врагу лицом. Выиграйте у него хотя бы 8 боёв из 10 на поле 20×20. Команд — не больше 100.",
  },
  hints: [{
    en: "Spend the 100 commands on long runs of `F` and `A`, and as few as you can on thinking.",
    ru: "Потратьте все 100 команд на длинные серии `F` и `A`, а на размышления — как можно меньше.",
  }, {
    en:
      "A child is born on its parent's heels, and the two get in each other's way. A turn before `run:` is made only by a newborn.",
    ru:
      "Потомок идёт за родителем по пятам, и они мешают друг другу. Поворот, стоящий перед `run:`, выполнит только новорождённый.",
  }, {
    en:
      "Open a lost trial in the workshop, and see in the Profile tab where your army's time goes.",
    ru:
      "Откройте проигранное испытание в мастерской и посмотрите на вкладке «Профиль», куда уходит время вашей армии.",
  }],
  start: program(...runner(8, 4)),
  solution: program("R * leave the lane | с дорожки", ...runner(56, 36)),
  opponents: [VETERAN],
  options: { size: 20, ticks: 2000 },
  trials: seeds(10),
  needed: 8,
  goal: ({ winner }) => winner === 0,
  cap: 100,
  speed: 60,
} satisfies BattleExercise<AutoWarTypes>;
