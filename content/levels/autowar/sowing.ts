import type { Bilingual } from "../../../platform/language.ts";
import { AUTOWAR_BOTS } from "../../hills/autowar/built_ins.ts";
import { program, unrolled } from "../../examples/autowar/stage.ts";
import type { BotText } from "../../examples/example.ts";
import { type BattleLevelSource, type Chapter, seeds } from "../level.ts";
import { drawn, NO_ENEMIES } from "./stage.ts";

const GIVING_BACK = "T50.sow * to parent | родителю";

const SOW = ["turn: R", "sow: F.turn P F.turn P", "  F.turn P F.turn P G.sow"];

const GUARDED = "N>0.face E<98.grow";
const PASSING_ON = "N>0.face E>97.turn T99 G.grow";

/** A sower that fights. `afterRest` is what a resting robot does after each run of rests. */
function sower(
  afterRest: string,
  { rest = "P.bite", rests = 8, steps = 4, bites = 8 } = {},
): Bilingual<string> {
  return program(
    GIVING_BACK,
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
    ...unrolled("A.sow", bites),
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
          "A child is born facing its parent. If it gives its energy back, the parent can divide again at once. Get a robot onto every flag.",
        ru:
          "Потомок рождается за спиной у родителя. Если он вернёт родителю энергию, тот сразу сможет разделиться снова. Займите все флажки.",
      },
      hints: [{
        en:
          "`T50.sow` gives 50 energy to the ally ahead, or jumps if there is none. So a child gives its energy to its parent, while the first robot jumps to `sow:`.",
        ru:
          "`T50.sow` отдаёт 50 единиц энергии союзнику впереди, а если его нет, переходит к метке. Значит, потомок отдаст энергию родителю, а первый робот перейдёт к `sow:`.",
      }, {
        en: "Add `T50.sow` at the very top, above `grow:`.",
        ru: "Добавьте `T50.sow` в самое начало, над `grow:`.",
      }, {
        en:
          "For a shorter program: after each step, the parent must wait one tick for the energy. `G.sow` takes a tick anyway, so you can delete `P`.",
        ru:
          "Чтобы программа стала короче: после шага родитель должен один такт ждать энергию. Такт и так уходит на `G.sow`, поэтому `P` можно убрать.",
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
          "These children rest for ever. When one is ready to divide, let it turn and start a row of its own. Grow to 200 robots in 160 ticks.",
        ru:
          "Эти потомки только отдыхают. Пусть каждый, накопив на деление, повернёт и начнёт свой ряд. Вырастите 200 роботов за 160 тактов.",
      },
      hints: [{
        en: "A robot with 98 energy will divide on its next step.",
        ru: "Робот, у которого 98 единиц энергии, разделится на следующем шаге.",
      }, {
        en: "Change `G.grow` to `E<98.grow`.",
        ru: "Замените `G.grow` на `E<98.grow`.",
      }, {
        en:
          "For a faster program: put more `P` in the line `grow:`. For a shorter one: put fewer commands after `sow:`.",
        ru:
          "Чтобы программа стала быстрее: добавьте `P` в строку `grow:`. Чтобы стала короче: оставьте меньше команд после `sow:`.",
      }],
      start: program(GIVING_BACK, "grow: P P P P G.grow", ...SOW),
      solutions: [
        program(GIVING_BACK, "grow: P P P P E<98.grow", ...SOW),
        program(GIVING_BACK, "grow: P P P P P P P P E<98.grow", ...SOW),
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
          "The Sprinter bites your resting robots from the side, and they do not notice. Make them bite back, and destroy its army.",
        ru:
          "Спринтер кусает ваших отдыхающих роботов сбоку, а они этого не замечают. Научите их кусать в ответ и уничтожьте его армию.",
      },
      hints: [{
        en:
          "The lines from `face:` find an enemy and bite it, but a resting robot never jumps there. Use `N`, which counts the enemies on all four sides.",
        ru:
          "Строки начиная с `face:` находят врага и кусают его, но отдыхающий робот туда не переходит. Используйте `N`: она считает врагов со всех четырёх сторон.",
      }, {
        en:
          "Add `N>0.face` just before `E<98.grow`. Both questions fit in one tick, so you lose no extra time.",
        ru:
          "Добавьте `N>0.face` прямо перед `E<98.grow`. Оба вопроса помещаются в один такт, поэтому лишнего времени не уйдёт.",
      }],
      start: sower("E<98.grow", { rest: "P" }),
      solutions: [
        sower(GUARDED, { rest: "P" }),
        sower(GUARDED, { rest: "P", bites: 4 }),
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
          "One robot gains energy slowly. Make all the robots pass their energy forward, so that the front one has 100 within 24 ticks.",
        ru:
          "Один робот копит энергию долго. Пусть все роботы передают её вперёд, чтобы за 24 такта у переднего набралось 100.",
      },
      hints: [{
        en:
          "Each robot should rest a little, give all it can to the ally ahead with `T99`, and then do that again.",
        ru:
          "Пусть каждый робот немного отдохнёт, отдаст всё, что может, союзнику впереди командой `T99`, а потом повторит это.",
      }, {
        en:
          "The front robot has no ally ahead, so `T99` costs it 9 energy each time. Use `T99.head` to send it to a loop where it only rests.",
        ru:
          "Перед передним роботом союзника нет, и на `T99` он каждый раз теряет 9 единиц. Напишите `T99.head`, чтобы он перешёл в цикл, где только отдыхает.",
      }, {
        en:
          "Try the lines `grow: P P T99.head G.grow` and `head: P G.head`. For a shorter program: if you give a smaller amount, two commands are enough.",
        ru:
          "Попробуйте строки `grow: P P T99.head G.grow` и `head: P G.head`. Чтобы программа стала короче: если отдавать поменьше, хватит двух команд.",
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
          "The Sower plays like your bot, but its robots do not pass energy along the row. Teach yours to. Destroy its army in 8 battles of 10.",
        ru:
          "Сеятель играет как ваш бот, но не передаёт энергию вдоль ряда. Научите этому своих роботов. Уничтожьте его армию в 8 боях из 10.",
      },
      hints: [{
        en:
          "On its own, a child needs about 50 ticks to gain enough energy to divide. But the children stand in a row and face the same way, so they can pass energy forward.",
        ru:
          "В одиночку потомок копит энергию на деление около 50 тактов. Но потомки стоят в ряд и смотрят в одну сторону, поэтому могут передавать энергию вперёд.",
      }, {
        en:
          "A robot that is ready to divide should turn and start a new row. Any other should give its energy to the ally ahead, and rest again.",
        ru:
          "Робот, который готов разделиться, пусть повернёт и начнёт новый ряд. Остальные пусть отдают энергию союзнику впереди и снова отдыхают.",
      }, {
        en: "Change `E<98.grow` to `E>97.turn T99 G.grow`.",
        ru: "Замените `E<98.grow` на `E>97.turn T99 G.grow`.",
      }],
      start: sower(GUARDED),
      solutions: [
        sower(PASSING_ON),
        sower(PASSING_ON, { rests: 6 }),
        sower(PASSING_ON, { rests: 10, steps: 8, bites: 12 }),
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
