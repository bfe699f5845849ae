import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { WARDEN } from "../../examples/autowar/armies.ts";
import { ours, program, theirs } from "../../examples/autowar/stage.ts";
import type { BattleExercise } from "../exercise.ts";

export default {
  game: "autowar",
  title: { en: "To the rescue", ru: "На выручку" },
  task: {
    en:
      "One robot is locked in a duel, and its ally has no idea where. Call it over, and destroy the Warden within 40 ticks. The fighter must survive, and hold its ground.",
    ru:
      "Один робот увяз в дуэли, а союзник не знает, где именно. Позовите его и уничтожьте Сторожа за 40 тактов. Боец должен уцелеть и остаться на своей клетке.",
  },
  hints: [{
    en:
      "Let the fighter run `SEND9.come` before it starts to bite, and put `HEAR` in the waiting loop.",
    ru: "Пусть боец перед ударами выполнит `SEND9.come`, а в цикл ожидания добавьте `HEAR`.",
  }, {
    en:
      "The ally is somewhere behind the Warden, so the way to the caller leads past it. Repeat `WHERE FORWARD` until `N` finds an enemy, then turn to face it.",
    ru:
      "Союзник стоит где-то за спиной у Сторожа, так что дорога к зовущему лежит мимо него. Повторяйте `WHERE FORWARD`, пока `N` не заметит врага, а затем повернитесь к нему.",
  }],
  start: program("wait: I.bite PAUSE G.wait", "bite: A A A A A A A A G.bite"),
  solution: program(
    "wait: I.call HEAR PAUSE G.wait",
    "call: SEND9.come",
    "bite: A A A A A A A A G.bite",
    "come: WHERE FORWARD N<1.come",
    "face: I.bite RIGHT G.face",
  ),
  opponents: [WARDEN],
  options: { size: 10, ticks: 40 },
  trials: [
    { seed: 1, robots: [ours(4, 4, "E", 90), theirs(5, 4, "W", 80), ours(8, 5, "S")] },
    { seed: 2, robots: [ours(4, 4, "N", 90), theirs(4, 3, "S", 80), ours(3, 0, "W")] },
    { seed: 3, robots: [ours(4, 4, "W", 90), theirs(3, 4, "E", 80), ours(0, 4, "W")] },
  ],
  goal: ({ teams, robots: [fighter] }) =>
    teams[1].robots === 0 && fighter?.id === 0 && fighter.x === 4 && fighter.y === 4,
  speed: 4,
} satisfies BattleExercise<AutoWarTypes>;
