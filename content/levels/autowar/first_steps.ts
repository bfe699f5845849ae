import { SLEEPER } from "../../examples/autowar/stage.ts";
import type { BattleLevelSource, Chapter } from "../level.ts";
import { drawn, DUMMIES, NO_ENEMIES, threeWays } from "./stage.ts";

export const firstSteps: Chapter<BattleLevelSource> = {
  title: { en: "First steps", ru: "Первые шаги" },
  levels: {
    "first-move": {
      title: { en: "Your first move", ru: "Первый ход" },
      task: {
        en: "Your robot only pushes at the enemy. Add `ATTACK` to destroy it.",
        ru: "Ваш робот только толкает врага. Добавьте `ATTACK` (удар), чтобы победить.",
      },
      hints: [{
        en: "`FORWARD` is a step, and `ATTACK` is a blow at the cell ahead.",
        ru: "`FORWARD` — это шаг, а `ATTACK` — удар по клетке впереди.",
      }, {
        en: "With `FORWARD ATTACK` the robot steps and strikes in turn.",
        ru: "С программой `FORWARD ATTACK` робот чередует шаг и удар.",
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
        en: "Reach the flag. `LEFT` and `RIGHT` turn the robot where it stands.",
        ru: "Дойдите до флажка. `LEFT` поворачивает робота на месте налево, а `RIGHT` — направо.",
      },
      hints: [{
        en: "A turn is not a step. After it the robot needs `FORWARD` again.",
        ru: "Поворот — это не шаг. После него снова нужен `FORWARD`.",
      }, {
        en: "Two steps, `LEFT`, and three more steps.",
        ru: "Два шага, `LEFT` и ещё три шага.",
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
          "After its last command, a program starts again. Reach the flag with 4 commands. Keep off the red cells.",
        ru:
          "Программа повторяется по кругу. Дойдите до флажка за 4 команды, не наступая на красные клетки.",
      },
      hints: [{
        en: "All the stairs are alike. Write one, and the robot will repeat it.",
        ru: "Все ступеньки одинаковые. Опишите одну, и робот будет её повторять.",
      }, {
        en:
          "After one stair the robot must face the way it did at first: step, `LEFT`, step, `RIGHT`.",
        ru:
          "После ступеньки робот должен смотреть туда же, куда вначале: шаг, `LEFT`, шаг, `RIGHT`.",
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
          "The way to the flag is cut off. But step off one edge of the field, and you come in at the other.",
        ru: "Путь к флажку перекрыт. Но если шагнуть за край поля, выйдете с другой стороны.",
      },
      hints: [{
        en: "Walk away from the flag: over the edge it is close.",
        ru: "Идите прочь от флажка: через край до него совсем близко.",
      }, {
        en: "`RIGHT`, two steps, `RIGHT` again, and two more steps.",
        ru: "`RIGHT`, два шага, снова `RIGHT` и ещё два шага.",
      }, {
        en: "The two halves of that route are the same, so one is enough for the small program.",
        ru: "Обе половины этого пути одинаковы, так что для короткой программы хватит одной.",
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
          "A blow takes 5 energy from the front, 10 from the side and 20 from behind. The enemy has 60: destroy it in 8 ticks.",
        ru:
          "Удар в лоб отнимает 5 энергии, в бок — 10, в спину — 20. У врага 60: уничтожьте его за 8 тактов.",
      },
      hints: [{
        en:
          "A step, a blow or a turn between them each takes a tick. Six blows in the side are too slow.",
        ru: "Шаг, удар и поворот между ними занимают по такту. Шесть ударов в бок — слишком долго.",
      }, {
        en: "Stand behind the enemy, face its back, and strike three times.",
        ru: "Встаньте позади врага, повернитесь к его спине и ударьте три раза.",
      }, {
        en: "`FORWARD RIGHT FORWARD LEFT`, and then the blows.",
        ru: "`FORWARD RIGHT FORWARD LEFT`, а потом удары.",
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
          "At 100 energy, a step splits a robot in two. You have 92. A step or `PAUSE` adds 2, and `BACK` turns round. Take both flags.",
        ru:
          "Шаг делит робота надвое, если энергии стало 100. У вас 92. Шаг и `PAUSE` (отдых) дают по 2, `BACK` — разворот. Займите оба флажка.",
      },
      hints: [{
        en: "The new robot appears on the cell that its parent has just left.",
        ru: "Новый робот появляется на клетке, с которой только что ушёл родитель.",
      }, {
        en: "Three times `PAUSE` makes 98, and the step makes 100.",
        ru: "Три раза `PAUSE` — это 98, а вместе с шагом — 100.",
      }, {
        en: "For the small program, earn the energy by walking to and fro.",
        ru: "Для короткой программы копите энергию, шагая туда и обратно.",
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
