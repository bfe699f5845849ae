import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { AUTOWAR_BOTS } from "../../bots/autowar/catalog.ts";
import { runner } from "../../examples/autowar/armies.ts";
import { program, unrolled } from "../../examples/autowar/stage.ts";
import { type BattleExercise, seeds } from "../exercise.ts";

export default {
  game: "autowar",
  title: { en: "Beat the Sower", ru: "Победить Сеятеля" },
  task: {
    en:
      "The Sower is one of the strongest built-in bots, and plain running will not outgrow it. Win at least 8 battles of 10 on a field of 20×20, with no more than 100 commands.",
    ru:
      "Сеятель — один из сильнейших встроенных ботов, и простой беготнёй его не перерасти. Выиграйте хотя бы 8 боёв из 10 на поле 20×20. Команд — не больше 100.",
  },
  hints: [{
    en:
      "Begin with its own trick: press its name, read the program and copy it. A copy wins about half the battles, so you need one idea more.",
    ru:
      "Начните с его же приёма: нажмите на имя, прочитайте программу и скопируйте её. Копия выигрывает примерно половину боёв, так что нужна ещё одна идея.",
  }, {
    en:
      "Each of its seedlings takes about 50 ticks to save up alone. But they stand in a row, all facing one way.",
    ru:
      "Каждый его росток копит энергию в одиночку, тактов пятьдесят. А ведь они стоят в ряд и смотрят в одну сторону.",
  }, {
    en:
      "Let seedlings pass their savings forward with `T99`. The first in the row has nobody ahead: it keeps what it gets, and soon sows a row of its own.",
    ru:
      "Пусть ростки передают накопленное вперёд командой `T99`. Перед первым в ряду никого нет: он оставляет всё себе и скоро засевает собственный ряд.",
  }],
  start: program(...runner(16, 8)),
  solution: program(
    "T49.sow * to parent | родителю",
    "grow:",
    ...unrolled("P.bite", 8),
    "  N>0.face E>97.turn",
    "  T99.head G.grow * pass on | вперёд",
    "head:",
    ...unrolled("P.bite", 4),
    "  N>0.face E<98.head",
    "turn: M>3.head R.turn",
    "sow:",
    ...Array<string>(4).fill("  F.bump P.bite F.bump P.bite"),
    "  G.sow",
    "bump: N<1.turn",
    "face: I.bite R G.bump",
    "bite:",
    ...unrolled("A.sow", 12),
    "  G.bite",
  ),
  opponents: AUTOWAR_BOTS.filter(({ id }) => id === "sower"),
  options: { size: 20, ticks: 2000 },
  trials: seeds(10),
  needed: 8,
  goal: ({ winner }) => winner === 0,
  cap: 100,
  speed: 60,
} satisfies BattleExercise<AutoWarTypes>;
