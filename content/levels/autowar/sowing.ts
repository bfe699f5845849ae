import type { Bilingual } from "../../../platform/language.ts";
import { AUTOWAR_BOTS } from "../../hills/autowar/built_ins.ts";
import { program, unrolled } from "../../examples/autowar/stage.ts";
import type { BotText } from "../../examples/example.ts";
import { type BattleLevelSource, type Chapter, seeds } from "../level.ts";
import { drawn, NO_ENEMIES } from "./stage.ts";

const NEWBORN = "T50.sow * to parent | родителю";

const SOW = ["turn: R", "sow: F.turn P F.turn P", "  F.turn P F.turn P G.sow"];

const GUARDED = "N>0.face E<98.grow";
const PASSING_ON = "N>0.face E>97.turn T99 G.grow";

/** A sower that fights. `afterRest` is what a resting robot does after each run of rests. */
function sower(
  afterRest: string,
  { rest = "P.bite", rests = 8, steps = 4, blows = 8 } = {},
): Bilingual<string> {
  return program(
    NEWBORN,
    "grow:",
    ...unrolled(rest, rests),
    `  ${afterRest}`,
    "turn: R.turn",
    "sow:",
    ...Array<string>(steps / 2).fill("  F.bump P.bite F.bump P.bite"),
    "  G.sow",
    "bump: N<1.turn",
    "face: I.bite R G.bump",
    "bite:",
    ...unrolled("A.sow", blows),
    "  G.bite",
  );
}

const builtIn = (name: string): BotText[] => AUTOWAR_BOTS.filter(({ id }) => id === name);

export const sowing: Chapter<BattleLevelSource> = {
  title: { en: "Sowing", ru: "Посев" },
  levels: {
    "give-it-back": {
      title: { en: "Give it back", ru: "Вернуть родителю" },
      task: {
        en:
          "A child is born facing its parent. If it gives its energy back, the parent divides again at once. Take all the flags.",
        ru:
          "Потомок рождается лицом к родителю. Если он вернёт энергию, родитель сразу разделится снова. Займите все флажки.",
      },
      hints: [{
        en:
          "`T50.sow` gives 50, or jumps if no friend is ahead. So a child gives, and the first robot goes to `sow:`.",
        ru:
          "`T50.sow` отдаёт 50, а если своего впереди нет — прыгает. Потомок отдаст энергию, а первый робот уйдёт на `sow:`.",
      }, {
        en: "Put `T50.sow` at the very top, above `grow:`.",
        ru: "Поставьте `T50.sow` в самое начало, над `grow:`.",
      }, {
        en:
          "The parent must wait a tick for each gift. `P` will do for that, and so will `G.sow` alone.",
        ru:
          "Каждого подарка родитель должен ждать один такт. Для этого годится и `P`, и сам `G.sow`.",
      }],
      start: program("grow: P G.grow", "sow: F P G.sow"),
      solutions: [
        program("T50.sow", "grow: P G.grow", "sow: F P G.sow"),
        program("T50.sow", "grow: G.grow", "sow: F G.sow"),
      ],
      opponents: [],
      options: { size: 10, ticks: 24 },
      trials: [6, 4, 7].map((flags, turns) =>
        drawn(`>${"*".repeat(flags)}x`, { turns, energy: 105, onFlags: true })
      ),
      goal: [],
      when: "ever",
      small: 4,
      quick: 14,
      speed: 5,
      manual: "advice#sowing",
    },
    "second-crop": {
      title: { en: "A second crop", ru: "Второй урожай" },
      task: {
        en:
          "These children rest for ever. Let each one turn and sow a row of its own when it can divide. Grow to 200 robots in 160 ticks.",
        ru:
          "Эти потомки отдыхают вечно. Пусть каждый, набрав сил, повернёт и засеет свой ряд. Вырастите 200 роботов за 160 тактов.",
      },
      hints: [
        {
          en: "A robot can divide on its next step once it has 98 energy.",
          ru: "Робот разделится на следующем шаге, если у него есть 98 энергии.",
        },
        { en: "Put `E<98.grow` in place of `G.grow`.", ru: "Замените `G.grow` на `E<98.grow`." },
        {
          en:
            "More of `P` in the loop is quicker. For the small program, shorten the run of steps.",
          ru: "Больше `P` в цикле — быстрее. А чтобы вышло короче, сократите серию шагов.",
        },
      ],
      start: program(NEWBORN, "grow: P P P P G.grow", ...SOW),
      solutions: [
        program(NEWBORN, "grow: P P P P E<98.grow", ...SOW),
        program(NEWBORN, "grow: P P P P P P P P E<98.grow", ...SOW),
        program("T50.sow", "grow: P P P P E<98.grow", "turn: R", "sow: F.turn P F.turn G.sow"),
      ],
      opponents: [],
      options: { size: 20, ticks: 160 },
      trials: seeds(4),
      goal: [{ measure: "own", least: 200 }],
      when: "ever",
      small: 11,
      quick: 127,
      speed: 30,
      manual: "advice#sowing",
    },
    "guard-the-crop": {
      title: { en: "Guard the crop", ru: "Охрана посевов" },
      task: {
        en:
          "The Sprinter eats resting robots from the side, and they never notice. Make them fight back, and destroy its army.",
        ru:
          "Спринтер ест отдыхающих роботов сбоку, а они и не замечают. Научите их отбиваться и уничтожьте его армию.",
      },
      hints: [{
        en:
          "The lines from `face:` on can fight, but a resting robot never gets there. `N` feels an enemy on any side.",
        ru:
          "Строки начиная с `face:` умеют драться, но отдыхающий робот туда не попадает. А `N` чувствует врага с любой стороны.",
      }, {
        en:
          "The question `E<98.grow` spoils a tick anyway, so one more is free. Put `N>0.face` just before it.",
        ru:
          "Вопрос `E<98.grow` всё равно отнимает такт, так что ещё один достанется даром. Поставьте перед ним `N>0.face`.",
      }],
      start: sower("E<98.grow", { rest: "P" }),
      solutions: [
        sower(GUARDED, { rest: "P" }),
        sower(GUARDED, { rest: "P", blows: 4 }),
        sower(GUARDED, { rest: "P", steps: 8 }),
      ],
      opponents: builtIn("sprinter"),
      options: { size: 20, ticks: 400 },
      trials: seeds(6),
      goal: [NO_ENEMIES],
      when: "end",
      needed: 5,
      cap: 100,
      small: 30,
      quick: 180,
      speed: 50,
      manual: "advice#think-for-free",
    },
    "pass-it-on": {
      title: { en: "Pass it on", ru: "По цепочке" },
      task: {
        en:
          "Alone, a robot saves up slowly. Pass the whole row's energy forward, so that the one in front has 100 within 24 ticks.",
        ru:
          "В одиночку робот копит долго. Передавайте энергию всего ряда вперёд, чтобы за 24 такта у переднего стало 100.",
      },
      hints: [{
        en: "Rest a little, give everything to the friend ahead with `T99`, and repeat.",
        ru: "Немного отдохните, отдайте всё соседу впереди командой `T99` и повторите.",
      }, {
        en:
          "The robot in front has nobody to give to, and loses 9 each time. `T99.head` can send it to a loop of its own.",
        ru:
          "Переднему отдавать некому, и он каждый раз теряет 9. `T99.head` отправит его в отдельный цикл.",
      }, {
        en:
          "Try `grow: P P T99.head G.grow` and `head: P G.head`. With smaller gifts, two commands are enough.",
        ru:
          "Попробуйте `grow: P P T99.head G.grow` и `head: P G.head`. А с подарками поменьше хватит и двух команд.",
      }],
      start: "grow: P P G.grow",
      solutions: [program("grow: P P T99.head G.grow", "head: P G.head"), "P T20"],
      opponents: [],
      options: { size: 10, ticks: 24 },
      trials: [6, 7, 8].map((robots, turns) => drawn("<".repeat(robots), { turns })),
      goal: [{ measure: "founderEnergy", least: 100 }],
      when: "ever",
      small: 2,
      quick: 14,
      speed: 4,
      manual: "division#transfer",
    },
    "beat-the-sower": {
      title: { en: "Beat the Sower", ru: "Победить Сеятеля" },
      task: {
        en:
          "The Sower knows all your tricks but one: passing energy along the row. Destroy its army in 8 battles of 10.",
        ru:
          "Сеятель знает все ваши приёмы, кроме одного: передачи энергии по ряду. Уничтожьте его армию в 8 боях из 10.",
      },
      hints: [{
        en:
          "Each child takes about 50 ticks to save up alone. But they stand in a row, all facing one way.",
        ru:
          "В одиночку каждый потомок копит тактов пятьдесят. А ведь они стоят в ряд и смотрят в одну сторону.",
      }, {
        en:
          "A robot that has enough should go and sow. Any other should pass its savings forward, and rest again.",
        ru:
          "Кто накопил достаточно, пусть идёт сеять. Остальные пусть передают накопленное вперёд и снова отдыхают.",
      }, {
        en: "Put `E>97.turn T99 G.grow` in place of `E<98.grow`.",
        ru: "Замените `E<98.grow` на `E>97.turn T99 G.grow`.",
      }],
      start: sower(GUARDED),
      solutions: [
        sower(PASSING_ON),
        sower(PASSING_ON, { rests: 6 }),
        sower(PASSING_ON, { rests: 10, steps: 8, blows: 12 }),
      ],
      opponents: builtIn("sower"),
      options: { size: 20, ticks: 1200 },
      trials: seeds(10),
      goal: [NO_ENEMIES],
      when: "end",
      needed: 8,
      cap: 100,
      small: 34,
      quick: 600,
      speed: 120,
      manual: "advice#sowing",
    },
  },
};
