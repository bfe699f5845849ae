import { WARDEN } from "../../examples/autowar/armies.ts";
import { ours, program, theirs } from "../../examples/autowar/stage.ts";
import { type BattleLevelSource, type Chapter, seeds } from "../level.ts";
import { drawn, DUMMIES, NO_ENEMIES } from "./stage.ts";

export const teamwork: Chapter<BattleLevelSource> = {
  title: { en: "Teamwork", ru: "Сообща" },
  levels: {
    "ends-of-the-row": {
      title: { en: "Who is on the end?", ru: "Кто с краю?" },
      task: {
        en:
          "All your robots run one program. `M` counts the friends next to a robot. Send only the two on the ends to the flags.",
        ru:
          "Программа у всех ваших роботов одна. `M` считает своих вплотную к роботу. Отправьте к флажкам только двух крайних.",
      },
      hints: [{
        en: "A robot on the end has one neighbour, and the others have two.",
        ru: "У крайнего робота один сосед, а у остальных — по два.",
      }, {
        en: "Ask only once: when the ends have gone, others are on the end. Begin with `M>1.rest`.",
        ru:
          "Спрашивайте только один раз: когда крайние уйдут, с краю окажутся другие. Начните с `M>1.rest`.",
      }],
      start: program("F", "rest: P G.rest"),
      solutions: [
        program("M>1.rest", "F F", "rest: P G.rest"),
        program("M>1.rest F F", "rest: G.rest"),
      ],
      opponents: [],
      options: { size: 10, ticks: 8 },
      trials: [3, 2, 5].map((middle, turns) => {
        const row = (end: string, mark: string): string => end + mark.repeat(middle) + end;
        return drawn([row("x", "."), row("*", "."), row(".", "x"), row("^", "^")].join(" "), {
          turns,
        });
      }),
      goal: [],
      when: "end",
      small: 4,
      quick: 3,
      speed: 3,
      manual: "registers#registers",
      teaches: ["M"],
    },
    "pool": {
      title: { en: "Chip in", ru: "В складчину" },
      task: {
        en:
          "`T30.go` (`TRANSFER`) gives 30 energy to the friend ahead, or jumps if there is none. Turn two robots into three in 4 ticks.",
        ru:
          "`T30.go` (`TRANSFER`) отдаёт 30 энергии своему впереди, а если его нет — прыгает. Сделайте из двух роботов трёх за 4 такта.",
      },
      hints: [{
        en:
          "The one behind gives, and the one in front steps with 100. A giver always keeps at least 1.",
        ru:
          "Задний отдаёт, а передний шагает, набрав 100. Хотя бы 1 даритель всегда оставляет себе.",
      }, {
        en:
          "The one in front runs `T` too. With nobody ahead it loses a tenth of the number, so too large a number fails as well.",
        ru:
          "Передний тоже выполнит `T`. Перед ним никого нет, и он потеряет десятую часть числа, так что слишком большое число не годится.",
      }, {
        en: "Begin with `T80.go`, and add a line `go: F`.",
        ru: "Начните с `T80.go` и добавьте строку `go: F`.",
      }],
      start: program("T30", "rest: P G.rest"),
      solutions: [program("T80.go", "rest: P G.rest", "go: F"), program("T80.go P", "go: F")],
      opponents: [],
      options: { size: 10, ticks: 4 },
      trials: [
        { robots: [ours(3, 4, "E", 60), ours(4, 4, "E", 60)] },
        { robots: [ours(5, 5, "N", 30), ours(5, 6, "N", 80)] },
        { robots: [ours(6, 3, "W", 35), ours(5, 3, "W", 75)] },
      ],
      goal: [{ measure: "own", least: 3 }],
      when: "ever",
      small: 3,
      quick: 2,
      speed: 1,
      manual: "division#transfer",
      teaches: ["T", "T.label"],
    },
    "orchard": {
      title: { en: "Plant an orchard", ru: "Посадить сад" },
      task: {
        en:
          "A child copies its parent's X, Y and Z. Let only the first robot walk: it must stay below 100 while 3 children rest up to 200.",
        ru:
          "Потомок наследует X, Y и Z. Пусть ходит только первый робот: у него должно быть меньше 100 энергии, а у трёх потомков — по 200.",
      },
      hints: [{
        en:
          "A child starts at the first command too. Only a number can tell it from the first robot, whose Z is 0.",
        ru:
          "Потомок тоже начинает с первой команды. Отличить его от первого робота, у которого в Z ноль, поможет только число.",
      }, {
        en: "If the first robot runs `Z+1` before it walks, its children are born with 1.",
        ru: "Если перед дорогой первый робот выполнит `Z+1`, потомки родятся с единицей.",
      }, { en: "Put `Z>0.rest Z+1` above `walk:`.", ru: "Поставьте `Z>0.rest Z+1` над `walk:`." }],
      start: program("walk: F.turn F.turn G.walk", "turn: R G.walk", "rest: P G.rest"),
      solutions: [
        program("Z>0.rest Z+1", "walk: F.turn F.turn G.walk", "turn: R G.walk", "rest: P G.rest"),
        program(
          "Z>0.rest Z+1",
          "walk: F.turn F.turn F.turn F.turn",
          "turn: R G.walk",
          "rest: P P P P G.rest",
        ),
        program("Z>0.rest Z+1", "walk: F F R G.walk", "rest: P"),
      ],
      opponents: [],
      options: { size: 10, ticks: 400 },
      trials: seeds(4),
      goal: [{ measure: "fullChildren", least: 3 }, {
        measure: "founderEnergy",
        least: 1,
        most: 99,
      }],
      when: "end",
      small: 7,
      quick: 210,
      speed: 50,
      manual: "division#inheritance",
    },
    "signal": {
      title: { en: "On my signal", ru: "По сигналу" },
      task: {
        en:
          "`S9.go` (`SEND`) tells friends to run `go:`, and `H` (`HEAR`) obeys. Step forward only if the lookout sees an enemy.",
        ru:
          "`S9.go` (`SEND`) велит своим выполнить `go:`, а `H` (`HEAR`) слушает приказ. Шагните вперёд, только если дозорный видит врага.",
      },
      hints: [{
        en:
          "Only the lookout has an enemy ahead, so only it comes to `call:`. The 9 is how many cells the message carries.",
        ru:
          "Враг впереди только у дозорного, поэтому на `call:` попадёт он один. Число 9 — это дальность сигнала в клетках.",
      }, {
        en:
          "A message waits until a robot runs `H`. Put `H` in the waiting loop, and `S9.go` after `call:`.",
        ru:
          "Сообщение ждёт, пока робот выполнит `H`. Поставьте `H` в цикл ожидания, а `S9.go` — после `call:`.",
      }, {
        en: "For the small program, let the lookout go on to `go:` too. It cannot step anyway.",
        ru:
          "Для короткой программы пусть дозорный тоже идёт на `go:`. Шагнуть он всё равно не сможет.",
      }],
      start: program("wait: I.call G.wait", "call:", "rest: P G.rest", "go: F G.rest"),
      solutions: [
        program("wait: I.call H G.wait", "call: S9.go", "rest: P G.rest", "go: F G.rest"),
        program("wait: I.call H G.wait", "call: S9.go", "go: F", "rest: G.rest"),
      ],
      opponents: [DUMMIES],
      options: { size: 10, ticks: 8 },
      trials: [
        drawn(`
          ..xxx
          S.***
          ^.^^^
        `),
        drawn(
          `
          .....
          x.xxx
          ^.^^^
          .....
          ....#
        `,
          { onFlags: true },
        ),
        drawn(
          `
          ...xxxx
          S..****
          ^..^^^^
        `,
          { turns: 1 },
        ),
      ],
      goal: [],
      when: "end",
      small: 6,
      quick: 2,
      speed: 3,
      manual: "messages#radio",
      teaches: ["S", "H"],
    },
    "rally": {
      title: { en: "To the rescue", ru: "На выручку" },
      task: {
        en:
          "After `H`, `W` turns towards the caller. Bring the helper over and destroy the Warden. The fighter must stay on its flag.",
        ru:
          "После `H` команда `W` поворачивает к тому, кто звал. Приведите помощника и уничтожьте Сторожа. Боец должен остаться на флажке.",
      },
      hints: [{
        en: "The helper is behind the Warden, so the way to the caller leads past it.",
        ru: "Помощник стоит за спиной у Сторожа, так что дорога к зовущему лежит мимо него.",
      }, {
        en: "Repeat `W F` until an enemy is next door: `come: W F N<1.come`.",
        ru: "Повторяйте `W F`, пока рядом не окажется враг: `come: W F N<1.come`.",
      }],
      start: program(
        "wait: I.call H P G.wait",
        "call: S9.come",
        "bite: A A A A G.bite",
        "come:",
        "face: I.bite R G.face",
      ),
      solutions: [
        program(
          "wait: I.call H P G.wait",
          "call: S9.come",
          "bite: A A A A G.bite",
          "come: W F N<1.come",
          "face: I.bite R G.face",
        ),
        program(
          "wait: I.call H G.wait",
          "come: W F N<1.come",
          "face: I.bite R G.face",
          "call: S9.come",
          "bite: A A A A A A A A G.bite",
        ),
        program(
          "wait: I.call H G.wait",
          "come: W F N<1.come",
          "face: R.bite G.face",
          "call: S9.come",
          "bite: A A G.bite",
        ),
      ],
      opponents: [WARDEN],
      options: { size: 10, ticks: 40 },
      trials: [
        { robots: [ours(4, 4, "E", 90), theirs(5, 4, "W", 80), ours(8, 5, "S")] },
        { robots: [ours(4, 4, "N", 90), theirs(4, 3, "S", 80), ours(3, 0, "W")] },
        { robots: [ours(4, 4, "W", 90), theirs(3, 4, "E", 80), ours(0, 4, "W")] },
      ],
      goal: [NO_ENEMIES, { measure: "reach", cells: [[4, 4]] }],
      when: "end",
      small: 12,
      quick: 24,
      speed: 6,
      manual: "messages#pointer",
    },
  },
};
