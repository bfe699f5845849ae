import { SLEEPER } from "../../examples/autowar/stage.ts";
import type { BattleLevelSource, Chapter } from "../level.ts";
import { drawn, DUMMIES, NO_ENEMIES, threeWays } from "./stage.ts";

export const firstSteps: Chapter<BattleLevelSource> = {
  title: { en: "First steps", ru: "Первые шаги" },
  levels: {
    "first-move": {
      title: { en: "Your first move", ru: "Первый ход" },
      task: {
        en:
          "Your robot walks up to the enemy, but only pushes it. Add `ATTACK` so that it bites the enemy and destroys it.",
        ru:
          "Ваш робот подходит к врагу, но только толкает его. Добавьте `ATTACK` (укусить), чтобы уничтожить врага.",
      },
      hints: [{
        en: "`FORWARD` takes one step. `ATTACK` bites the enemy in the cell ahead.",
        ru: "`FORWARD` — это шаг вперёд. `ATTACK` кусает врага, который стоит прямо перед роботом.",
      }, {
        en: "Make the program `FORWARD ATTACK`. The robot will step, bite, step, bite, and so on.",
        ru: "Составьте программу `FORWARD ATTACK`. Робот будет по очереди шагать и кусать.",
      }],
      start: "FORWARD\n",
      tools: ["ATTACK", "FORWARD"],
      solutions: ["FORWARD ATTACK"],
      opponents: [SLEEPER],
      options: { size: 10, ticks: 40 },
      trials: [
        drawn(">...E", { energy: 50, enemies: [30] }),
        drawn(">....E", { energy: 50, enemies: [30], turns: 3 }),
        drawn(">..E", { energy: 50, enemies: [30], turns: 2 }),
      ],
      goal: [NO_ENEMIES],
      when: "end",
      small: 2,
      quick: 14,
      speed: 5,
      manual: "field",
      teaches: ["F", "A"],
    },
    "first-turn": {
      title: { en: "To the flag", ru: "К флажку" },
      task: {
        en: "Walk to the flag. `LEFT` and `RIGHT` turn the robot without moving it.",
        ru: "Дойдите до флажка. `LEFT` поворачивает робота на месте налево, а `RIGHT` — направо.",
      },
      hints: [{
        en: "A turn does not move the robot. After a turn, it needs `FORWARD` again.",
        ru:
          "При повороте робот остаётся в своей клетке. После поворота снова нужна команда `FORWARD`.",
      }, {
        en: "Take two steps, turn with `LEFT`, and take three more steps.",
        ru: "Сделайте два шага, поверните командой `LEFT` и сделайте ещё три шага.",
      }],
      start: "FORWARD FORWARD",
      tools: ["FORWARD", "LEFT", "RIGHT"],
      solutions: ["FORWARD FORWARD LEFT FORWARD FORWARD FORWARD"],
      opponents: [],
      options: { size: 10, ticks: 10 },
      trials: threeWays(`
          ..*
          ...
          ...
          >..
        `),
      goal: [],
      when: "ever",
      small: 6,
      quick: 6,
      speed: 3,
      manual: "programs",
      teaches: ["L", "R"],
    },
    "stairs": {
      title: { en: "Stairs", ru: "Лесенка" },
      task: {
        en:
          "After its last command, a program starts again. Reach the flag with only 4 commands. Do not step on the red cells.",
        ru:
          "Дойдя до конца, программа повторяется. Идите к флажку, не наступая на красные клетки. Команд — не больше 4.",
      },
      hints: [{
        en:
          "All the stairs are the same. Write the commands for one stair, and the robot will repeat them.",
        ru:
          "Все ступеньки одинаковые. Напишите команды для одной ступеньки, и робот будет их повторять.",
      }, {
        en:
          "After each stair, the robot must face the same way as at the start. Try `FORWARD LEFT FORWARD RIGHT`.",
        ru:
          "После каждой ступеньки робот должен смотреть туда же, куда и вначале. Попробуйте `FORWARD LEFT FORWARD RIGHT`.",
      }],
      start: "FORWARD LEFT",
      tools: ["FORWARD", "LEFT", "RIGHT", "ATTACK"],
      solutions: ["FORWARD LEFT FORWARD RIGHT"],
      opponents: [],
      options: { size: 10, ticks: 24 },
      trials: [
        drawn(`
          ..x*.
          .x..x
          x..x.
          >.x..
        `),
        drawn(
          `
          .x*.
          x..x
          >.x.
        `,
          { turns: 3 },
        ),
        drawn(
          `
          ...x*.
          ..x..x
          .x..x.
          x..x..
          >.x...
        `,
          { turns: 2 },
        ),
      ],
      goal: [],
      when: "ever",
      cap: 4,
      small: 4,
      quick: 15,
      speed: 4,
      manual: "programs",
    },
    "over-the-edge": {
      title: { en: "Over the edge", ru: "Через край" },
      task: {
        en:
          "Red cells block the way. But a robot that steps off one edge of the field comes back at the opposite edge. Reach the flag.",
        ru:
          "Путь перекрыт красными клетками. Но если шагнуть за край поля, робот появится у противоположного края. Дойдите до флажка.",
      },
      hints: [{
        en: "Walk away from the flag. The way across the edge is short.",
        ru: "Идите в сторону от флажка: через край поля до него совсем близко.",
      }, {
        en: "Turn with `RIGHT` and take two steps. Then turn with `RIGHT` again and take two more.",
        ru: "Поверните командой `RIGHT` и сделайте два шага. Потом снова `RIGHT` и ещё два шага.",
      }, {
        en:
          "For a shorter program: both halves of that route are the same. Write just one, and the robot will repeat it.",
        ru:
          "Чтобы программа стала короче: обе половины этого пути одинаковы. Напишите одну, и робот её повторит.",
      }],
      start: "RIGHT FORWARD",
      tools: ["FORWARD", "LEFT", "RIGHT"],
      solutions: ["RIGHT FORWARD FORWARD RIGHT FORWARD FORWARD", "RIGHT FORWARD FORWARD"],
      opponents: [],
      options: { size: 10, ticks: 16 },
      trials: threeWays(`
          ....x.....
          ....x.....
          ....x.....
          .>..x.....
          ....x.....
          ....x....*
          ....x.....
          ....x.....
          ....x.....
          ....x.....
        `),
      goal: [],
      when: "ever",
      small: 3,
      quick: 6,
      speed: 3,
      manual: "field",
    },
    "from-behind": {
      title: { en: "From behind", ru: "Со спины" },
      task: {
        en:
          "A bite takes 5 energy head-on, 10 from the side and 20 from behind. The enemy has 60. Destroy it in 8 ticks.",
        ru:
          "Укус в лоб отнимает 5 единиц энергии, сбоку — 10, сзади — 20. У врага 60. Уничтожьте его за 8 тактов.",
      },
      hints: [{
        en:
          "Time is counted in ticks. Here each step, turn or bite takes one tick. From the side you would need six bites, and there is no time for that.",
        ru:
          "Время считается в тактах. Здесь на каждый шаг, поворот или укус уходит один такт. Сбоку пришлось бы кусать шесть раз, а на это времени не хватит.",
      }, {
        en: "Stand behind the enemy, turn to face it, and bite three times.",
        ru: "Встаньте позади врага, повернитесь к нему и укусите три раза.",
      }, {
        en: "Start with `FORWARD RIGHT FORWARD LEFT`. Then add `ATTACK` three times.",
        ru: "Начните с `FORWARD RIGHT FORWARD LEFT`. Потом три раза добавьте `ATTACK`.",
      }],
      start: "FORWARD",
      tools: ["FORWARD", "LEFT", "RIGHT", "ATTACK"],
      solutions: ["FORWARD RIGHT FORWARD LEFT ATTACK ATTACK ATTACK"],
      opponents: [DUMMIES],
      options: { size: 10, ticks: 8 },
      trials: threeWays(
        `
          >..
          ..E
        `,
        { enemies: [60] },
      ),
      goal: [NO_ENEMIES],
      when: "end",
      small: 7,
      quick: 7,
      speed: 2,
      manual: "fighting",
    },
    "first-child": {
      title: { en: "One becomes two", ru: "Из одного — два" },
      task: {
        en:
          "You have 92 energy. A step or a `PAUSE` adds 2. If a step brings it to 100, the robot divides in two. Get a robot onto each flag.",
        ru:
          "У робота 92 единицы энергии. Шаг или `PAUSE` (отдых) дают ещё 2. Если после шага их 100, робот делится надвое. Займите оба флажка.",
      },
      hints: [{
        en: "The new robot appears in the cell that the old one has just left.",
        ru: "Новый робот появляется в клетке, из которой только что вышел старый.",
      }, {
        en: "Rest three times with `PAUSE` to get 98 energy. Then one step brings it to 100.",
        ru: "Отдохните три раза командой `PAUSE`, и энергии станет 98. После шага получится 100.",
      }, {
        en:
          "For a shorter program: gain the energy by walking back and forth. `BACK` turns the robot round.",
        ru:
          "Чтобы программа стала короче: копите энергию, шагая туда и обратно. `BACK` разворачивает робота.",
      }],
      start: "FORWARD",
      tools: ["PAUSE", "FORWARD", "BACK", "ATTACK"],
      solutions: ["PAUSE PAUSE PAUSE FORWARD", "FORWARD BACK"],
      opponents: [],
      options: { size: 10, ticks: 12 },
      trials: threeWays(
        `
          xxxx
          x>*x
          xxxx
        `,
        { energy: 92, onFlags: true },
      ),
      goal: [],
      when: "ever",
      small: 2,
      quick: 4,
      speed: 2,
      manual: "division",
      teaches: ["P", "B"],
    },
  },
};
