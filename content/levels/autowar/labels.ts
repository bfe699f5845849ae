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
          "The label `walk:` names a place in the program. `GOTO.walk` jumps to that place. Reach the flag with at most 4 commands.",
        ru:
          "Метка `walk:` отмечает место в программе. `GOTO.walk` переходит к этому месту. Дойдите до флажка. Команд — не больше 4.",
      },
      hints: [{
        en:
          "When the program starts again, the robot turns again. You need it to turn once, and then repeat only the step.",
        ru:
          "Когда программа начинается заново, робот опять поворачивает. А нужно повернуть один раз и потом повторять только шаг.",
      }, {
        en: "After `RIGHT`, add `walk:`, `FORWARD` and `GOTO.walk`.",
        ru: "После `RIGHT` добавьте `walk:`, `FORWARD` и `GOTO.walk`.",
      }, {
        en: "For a faster program: each `GOTO` here wastes a tick, so take two steps before it.",
        ru:
          "Чтобы программа стала быстрее: на каждую `GOTO` здесь уходит такт, поэтому делайте перед ней два шага.",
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
          "These robots get stuck in one row. `FORWARD.turn` takes a step, or jumps to `turn:` if somebody is in the way. Grow to 30 robots.",
        ru:
          "Роботы застревают в одном ряду. `FORWARD.turn` шагает, а если впереди занято, переходит к `turn:`. Вырастите армию из 30 роботов.",
      },
      hints: [{
        en:
          "Change `FORWARD` to `FORWARD.turn`. Then make the robot turn when somebody is in its way.",
        ru:
          "Замените `FORWARD` на `FORWARD.turn`. Потом сделайте так, чтобы робот поворачивал, когда впереди занято.",
      }, {
        en: "Add `turn: RIGHT` as the last line. After it, the program starts again by itself.",
        ru: "Добавьте в конец строку `turn: RIGHT`. После неё программа сама начнётся заново.",
      }, {
        en: "For a faster program: put several steps before the `GOTO`.",
        ru: "Чтобы программа стала быстрее: поставьте перед `GOTO` несколько шагов.",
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
          "Biting nobody costs 2 energy, and you have 1. `PAUSE.bite` rests, and jumps to `bite:` if an enemy is ahead. Destroy the Passer-by.",
        ru:
          "Промах отнимает 2 единицы энергии, а у вас 1. `PAUSE.bite` отдыхает и переходит к `bite:`, если впереди враг. Уничтожьте Прохожего.",
      },
      hints: [{
        en:
          "Change `PAUSE` to `PAUSE.bite`. Put the bites after the label `bite:`, so that the robot bites only when the enemy is there.",
        ru:
          "Замените `PAUSE` на `PAUSE.bite`. Укусы поставьте после метки `bite:`, чтобы робот кусал, только когда враг перед ним.",
      }, {
        en: "The enemy soon walks on, so bite three times in a row: `bite: ATTACK ATTACK ATTACK`.",
        ru:
          "Враг скоро пойдёт дальше, поэтому кусайте три раза подряд: `bite: ATTACK ATTACK ATTACK`.",
      }, {
        en:
          "For a faster program: the robot does not look ahead during `GOTO`. Put `PAUSE.bite` several times before it, and the robot will notice the enemy sooner.",
        ru:
          "Чтобы программа стала быстрее: во время `GOTO` робот не смотрит вперёд. Поставьте перед ней `PAUSE.bite` несколько раз, и он заметит врага раньше.",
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
          "You cannot beat the Guard head-on, but it never turns. Walk up to it, go round it, and destroy it from the side.",
        ru:
          "В лоб Стража не победить, зато он не поворачивается. Подойдите к нему, обойдите и уничтожьте его сбоку.",
      },
      hints: [{
        en:
          "The robot jumps to `near:` when the Guard is in its way. From there it needs two steps and three turns to face the Guard's side.",
        ru:
          "Робот переходит к `near:`, когда упирается в Стража. Чтобы оказаться сбоку и лицом к нему, нужны два шага и три поворота.",
      }, {
        en: "After `near:`, add `RIGHT FORWARD LEFT FORWARD LEFT`.",
        ru: "После `near:` добавьте `RIGHT FORWARD LEFT FORWARD LEFT`.",
      }, {
        en: "For a faster program: put more bites before `GOTO.bite`.",
        ru: "Чтобы программа стала быстрее: поставьте перед `GOTO.bite` больше укусов.",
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
          "`LEFT.back` turns left, and jumps to `back:` if somebody is then ahead. At each corner, turn to the free side. Reach the flag.",
        ru:
          "`LEFT.back` поворачивает налево и переходит к `back:`, если впереди занято. Дойдите до флажка, сворачивая туда, где свободно.",
      },
      hints: [{
        en: "Turn left first. If somebody is there, the free way is now behind the robot.",
        ru:
          "Сначала поверните налево. Если там занято, то свободный путь теперь у робота за спиной.",
      }, {
        en: "Change the second line to `turn: LEFT.back GOTO.walk`, and add a line `back: BACK`.",
        ru: "Замените вторую строку на `turn: LEFT.back GOTO.walk` и добавьте строку `back: BACK`.",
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
          "`ATTACK.next` bites, or jumps to `next:` if no enemy is ahead. Destroy all four enemies in 30 ticks, with at most 5 commands.",
        ru:
          "`ATTACK.next` кусает, а если врага впереди нет, переходит к `next:`. Уничтожьте четырёх врагов за 30 тактов. Команд — не больше 5.",
      },
      hints: [{
        en:
          "Some enemies die of one bite, and some need many. Keep biting until you miss, and only then turn.",
        ru:
          "Одним врагам хватит одного укуса, а другим нужно много. Кусайте, пока не промахнётесь, и только тогда поворачивайте.",
      }, {
        en: "Change `ATTACK` to `ATTACK.next`, and add a line `next: RIGHT`.",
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
