import { army, program, unrolled } from "../../examples/autowar/stage.ts";
import { type BattleLevelSource, type Chapter, seeds } from "../level.ts";
import { drawn, DUMMIES, NO_ENEMIES } from "./stage.ts";

/** It stands five ticks on each cell. Two turns fill a tick and earn no energy. */
const PASSER_BY = army("Passer-by", "Прохожий", "FORWARD", "L R L R L R L R * waits | ждёт");

const GUARD = army(
  "Guard",
  "Страж",
  "wait: P.bite G.wait",
  "bite:",
  ...unrolled("A.wait", 16),
  "  G.bite",
);

export const labels: Chapter<BattleLevelSource> = {
  title: { en: "Labels", ru: "Метки" },
  levels: {
    "turn-once": {
      title: { en: "Turn only once", ru: "Один поворот" },
      task: {
        en:
          "The label `walk:` names a place in the program, and `GOTO.walk` jumps there. Reach the flag with at most 4 commands.",
        ru:
          "Метка `walk:` отмечает место в программе, а `GOTO.walk` прыгает туда. Дойдите до флажка, уложившись в 4 команды.",
      },
      hints: [{
        en: "The program starts again, so the robot turns again. Only the step should repeat.",
        ru:
          "Программа начинается заново, и робот опять поворачивает. А повторяться должен только шаг.",
      }, {
        en: "After `RIGHT`, put `walk:`, `FORWARD` and `GOTO.walk`.",
        ru: "После `RIGHT` поставьте `walk:`, `FORWARD` и `GOTO.walk`.",
      }, {
        en: "Each `GOTO` costs a tick here. Two steps for every jump are quicker.",
        ru: "Каждый `GOTO` здесь стоит такта. Два шага на один прыжок — быстрее.",
      }],
      start: "RIGHT",
      tools: ["walk:", "FORWARD", "GOTO.walk", "RIGHT"],
      solutions: [
        program("RIGHT", "walk: FORWARD GOTO.walk"),
        program("RIGHT", "walk: FORWARD FORWARD GOTO.walk"),
      ],
      opponents: [],
      options: { size: 10, ticks: 20 },
      trials: [5, 7, 6].map((steps, turns) => {
        const side = "x".repeat(steps + 2);
        return drawn(`${side} x^${".".repeat(steps - 1)}* ${side}`, { turns });
      }),
      goal: [],
      when: "ever",
      cap: 4,
      small: 3,
      quick: 11,
      speed: 4,
      manual: "programs#labels",
      teaches: ["label", "G"],
    },
    "turn-aside": {
      title: { en: "Out of the jam", ru: "Из пробки" },
      task: {
        en:
          "This army jams in one lane. `FORWARD.turn` steps, or jumps to `turn:` if it is blocked. Grow to 30 robots.",
        ru:
          "Эта армия застревает в пробке. `FORWARD.turn` шагает, а если путь закрыт — прыгает к `turn:`. Вырастите 30 роботов.",
      },
      hints: [{
        en: "Put `FORWARD.turn` in place of `FORWARD`. A blocked robot should then turn.",
        ru: "Замените `FORWARD` на `FORWARD.turn`. Упёршись, робот должен повернуть.",
      }, {
        en: "Add a last line `turn: RIGHT`. After it the program starts again by itself.",
        ru: "Добавьте в конец строку `turn: RIGHT`. После неё программа сама начнётся сначала.",
      }, {
        en: "The army grows sooner with several steps before the `GOTO`.",
        ru: "Армия вырастет быстрее, если перед `GOTO` будет несколько шагов.",
      }],
      start: "walk: FORWARD GOTO.walk",
      tools: ["FORWARD.turn", "turn:", "RIGHT", "PAUSE"],
      solutions: [
        program("walk: FORWARD.turn GOTO.walk", "turn: RIGHT"),
        program("walk: FORWARD.turn FORWARD.turn", "GOTO.walk", "turn: RIGHT"),
      ],
      opponents: [],
      options: { size: 10, ticks: 400 },
      trials: seeds(4),
      goal: [{ measure: "own", least: 30 }],
      when: "ever",
      small: 3,
      quick: 220,
      speed: 60,
      manual: "programs#labels",
      teaches: ["F.label"],
    },
    "ambush": {
      title: { en: "Ambush", ru: "Засада" },
      task: {
        en:
          "A miss costs 2 energy, and you have 1. `PAUSE.bite` rests, and jumps when an enemy is ahead. Destroy the passer-by.",
        ru:
          "Промах стоит 2 энергии, а у вас всего 1. `PAUSE.bite` отдыхает и прыгает к `bite:`, если впереди враг. Уничтожьте прохожего.",
      },
      hints: [{
        en: "Wait with `PAUSE.bite` in place of `PAUSE`, and strike only after `bite:`.",
        ru: "Ждите командой `PAUSE.bite` вместо `PAUSE`, а бейте только после `bite:`.",
      }, {
        en:
          "The enemy does not stay long. It takes three blows in a row: `bite: ATTACK ATTACK ATTACK`.",
        ru: "Враг надолго не задержится. Нужны три удара подряд: `bite: ATTACK ATTACK ATTACK`.",
      }, {
        en:
          "The robot sees nothing during `GOTO`. With more of `PAUSE.bite` in the loop it looks more often.",
        ru:
          "Во время `GOTO` робот ничего не видит. Чем больше `PAUSE.bite` в цикле, тем чаще он смотрит.",
      }],
      start: "wait: PAUSE GOTO.wait",
      tools: ["PAUSE.bite", "bite:", "ATTACK", "LEFT"],
      solutions: [
        program("wait: PAUSE.bite GOTO.wait", "bite: ATTACK ATTACK ATTACK"),
        program(
          "wait: PAUSE.bite PAUSE.bite PAUSE.bite",
          "PAUSE.bite GOTO.wait",
          "bite: ATTACK ATTACK ATTACK",
        ),
      ],
      opponents: [PASSER_BY],
      options: { size: 10, ticks: 22 },
      trials: [3, 2, 1].map((steps, turns) => {
        const way = ".".repeat(steps);
        return drawn(`E${way}.. ${way}^..`, { turns, energy: 1, enemies: [30 - 2 * steps] });
      }),
      goal: [NO_ENEMIES],
      when: "end",
      small: 5,
      quick: 15,
      speed: 5,
      manual: "fighting",
      teaches: ["P.label"],
    },
    "flank": {
      title: { en: "Round the side", ru: "Зайти сбоку" },
      task: {
        en:
          "Head-on, the Guard wins. But it never turns. Walk up to it, go round, and destroy it from the side.",
        ru:
          "В лоб Стража не одолеть, зато он не поворачивается. Подойдите, обойдите его и уничтожьте сбоку.",
      },
      hints: [{
        en:
          "The robot comes to `near:` when the Guard blocks its way. From there its side is two steps and three turns away.",
        ru:
          "Робот попадает на `near:`, когда упирается в Стража. Оттуда до его бока два шага и три поворота.",
      }, {
        en: "After `near:`, put `RIGHT FORWARD LEFT FORWARD LEFT`.",
        ru: "После `near:` поставьте `RIGHT FORWARD LEFT FORWARD LEFT`.",
      }, {
        en: "It is quicker with more blows before `GOTO.bite`.",
        ru: "Выйдет быстрее, если перед `GOTO.bite` будет больше ударов.",
      }],
      start: program("walk: FORWARD.near GOTO.walk", "near:", "bite: ATTACK GOTO.bite"),
      tools: ["FORWARD", "LEFT", "RIGHT", "ATTACK", "BACK"],
      solutions: [
        program(
          "walk: FORWARD.near GOTO.walk",
          "near: RIGHT FORWARD LEFT FORWARD LEFT",
          "bite: ATTACK GOTO.bite",
        ),
        program(
          "walk: FORWARD.near GOTO.walk",
          "near: RIGHT FORWARD LEFT FORWARD LEFT",
          "bite: ATTACK ATTACK ATTACK ATTACK GOTO.bite",
        ),
      ],
      opponents: [GUARD],
      options: { size: 10, ticks: 45 },
      trials: [">...W", ">.....W", ">.W"].map((map, turns) =>
        drawn(map, { turns, energy: 50, enemies: [30] })
      ),
      goal: [NO_ENEMIES],
      when: "end",
      small: 9,
      quick: 30,
      speed: 6,
      manual: "fighting",
    },
    "left-or-right": {
      title: { en: "Left or right?", ru: "Налево или направо?" },
      task: {
        en:
          "A turn looks ahead: `LEFT.back` turns, and jumps if somebody is there. At each corner take the open way to the flag.",
        ru:
          "Поворот смотрит вперёд: `LEFT.back` поворачивает и прыгает к `back:`, если там занято. Идите к флажку, сворачивая туда, где свободно.",
      },
      hints: [{
        en: "Try the left first. If it is shut, the open way is now behind the robot.",
        ru: "Сначала попробуйте налево. Если там занято, свободный путь теперь у робота за спиной.",
      }, {
        en: "Make it `turn: LEFT.back GOTO.walk`, and add a line `back: BACK`.",
        ru: "Сделайте так: `turn: LEFT.back GOTO.walk`, и добавьте строку `back: BACK`.",
      }],
      start: program("walk: FORWARD.turn GOTO.walk", "turn: LEFT"),
      tools: ["LEFT.back", "back:", "BACK", "GOTO.walk", "FORWARD.turn", "RIGHT"],
      solutions: [
        program("walk: FORWARD.turn GOTO.walk", "turn: LEFT.back GOTO.walk", "back: BACK"),
        program(
          "walk: FORWARD.turn FORWARD.turn GOTO.walk",
          "turn: LEFT.back GOTO.walk",
          "back: BACK",
        ),
      ],
      opponents: [DUMMIES],
      options: { size: 10, ticks: 40 },
      trials: [
        drawn(`
          ...#...
          ..#...*
          .......
          >...#..
          ...#...
        `),
        drawn(
          `
          ..#....
          >..#...
          .......
          .#....*
          ..#....
        `,
          { turns: 3 },
        ),
        drawn(
          `
          ....#..
          >....#.
          .......
          *....#.
          ....#..
        `,
          { turns: 2 },
        ),
      ],
      goal: [],
      when: "ever",
      small: 5,
      quick: 20,
      speed: 6,
      manual: "programs#labels",
      teaches: ["turn.label"],
    },
    "surrounded": {
      title: { en: "Surrounded", ru: "В окружении" },
      task: {
        en:
          "`ATTACK.next` strikes, or jumps if no enemy is ahead. Destroy all four in 30 ticks, with at most 5 commands.",
        ru:
          "`ATTACK.next` бьёт, а если врага впереди нет — прыгает к `next:`. Уничтожьте всех четверых за 30 тактов. Команд — не больше 5.",
      },
      hints: [{
        en: "Some need one blow and some need many. Strike until you miss, and only then turn.",
        ru:
          "Кому-то хватит одного удара, а кому-то нужно много. Бейте до промаха и только тогда поворачивайте.",
      }, {
        en: "Put `ATTACK.next` in place of `ATTACK`, and add a line `next: RIGHT`.",
        ru: "Замените `ATTACK` на `ATTACK.next` и добавьте строку `next: RIGHT`.",
      }],
      start: "bite: ATTACK GOTO.bite",
      tools: ["ATTACK.next", "next:", "RIGHT", "BACK"],
      solutions: [
        program("bite: ATTACK.next GOTO.bite", "next: RIGHT"),
        program("bite: ATTACK.next ATTACK.next", "ATTACK.next GOTO.bite", "next: RIGHT"),
      ],
      opponents: [DUMMIES],
      options: { size: 10, ticks: 30 },
      trials: [[140, 20, 40, 20], [20, 160, 20, 20], [20, 20, 20, 160]].map((enemies) =>
        drawn(".N. W^E .S.", { enemies })
      ),
      goal: [NO_ENEMIES],
      when: "end",
      cap: 5,
      small: 3,
      quick: 20,
      speed: 6,
      manual: "fighting",
      teaches: ["A.label"],
    },
  },
};
