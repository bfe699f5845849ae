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
          "All your robots run the same program. `M` is the number of allies next to a robot. Send only the two end robots to the flags.",
        ru:
          "Программа у всех ваших роботов одна. `M` — число союзников в соседних клетках. Отправьте к флажкам только двух крайних роботов.",
      },
      hints: [{
        en: "A robot at the end of the row has one ally next to it. The others have two.",
        ru: "Рядом с крайним роботом стоит один союзник, а рядом с остальными — по два.",
      }, {
        en:
          "Start the program with `M>1.rest`. Ask only once, because after the end robots have left, others will be at the ends.",
        ru:
          "Начните программу с `M>1.rest`. Спрашивайте только один раз: когда крайние роботы уйдут, с краю окажутся другие.",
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
      manual: "fighting#neighbours",
      teaches: ["M"],
    },
    "pool": {
      title: { en: "Chip in", ru: "В складчину" },
      task: {
        en:
          "`T30.go` (`TRANSFER`) gives 30 energy to the ally ahead, or jumps if there is none. Make your two robots into three in 4 ticks.",
        ru:
          "`T30.go` отдаёт 30 энергии союзнику впереди, а если его нет, переходит к `go:`. За 4 такта получите из двух роботов трёх.",
      },
      hints: [{
        en:
          "The robot behind should give its energy to the one in front, which then steps and divides. A robot always keeps at least 1 for itself.",
        ru:
          "Задний робот должен отдать энергию переднему командой `T` (`TRANSFER`), а передний — шагнуть и разделиться. Хотя бы 1 единицу робот всегда оставляет себе.",
      }, {
        en:
          "The robot in front runs `T` too. It has no ally ahead, so it loses a tenth of the number. That is why the number must not be too large.",
        ru:
          "Передний робот тоже выполнит `T`. Союзника перед ним нет, поэтому он потеряет десятую часть числа. Значит, слишком большое число не подойдёт.",
      }, {
        en: "Change `T30` to `T80.go`, and add a last line, `go: F`.",
        ru: "Замените `T30` на `T80.go` и добавьте в конец строку `go: F`.",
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
          "A child copies its parent's X, Y and Z. Let only the first robot walk. It must end below 100 energy, and 3 children must rest up to 200.",
        ru:
          "Потомок получает X, Y и Z родителя. Пусть ходит только первый робот. Цель: у него меньше 100 энергии, а у трёх потомков по 200.",
      },
      hints: [{
        en:
          "A child starts from the first command, just as the first robot did. Use Z to tell them apart: the first robot starts with 0 in it.",
        ru:
          "Потомок начинает с первой команды, как и первый робот. Отличить их поможет Z: у первого робота там вначале 0.",
      }, {
        en:
          "If the first robot runs `Z+1` before it starts walking, its children are born with 1 in Z.",
        ru: "Если первый робот выполнит `Z+1` до того, как пойдёт, у его потомков в Z будет 1.",
      }, {
        en: "Add the line `Z>0.rest Z+1` above `walk:`.",
        ru: "Добавьте строку `Z>0.rest Z+1` над `walk:`.",
      }],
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
          "`S9.go` sends allies a message, and `H` makes them jump to its label, `go:`. They must step forward only if one robot sees an enemy.",
        ru:
          "`S9.go` шлёт союзникам сообщение, а `H` читает его и переходит к `go:`. Союзники должны шагнуть, только если один из роботов видит врага.",
      },
      hints: [{
        en:
          "Only one robot can have an enemy ahead, so only that one jumps to `call:`. There it should run `S9.go` (`SEND`), which reaches allies up to 9 cells away.",
        ru:
          "Враг может стоять только перед одним роботом, поэтому к `call:` перейдёт он один. Там ему нужна команда `S9.go` (`SEND`): такое сообщение получат союзники не дальше 9 клеток.",
      }, {
        en:
          "A message waits until the robot runs `H` (`HEAR`). Add `H` before `G.wait`, and `S9.go` after `call:`.",
        ru:
          "Сообщение ждёт, пока робот выполнит `H` (`HEAR`). Добавьте `H` перед `G.wait`, а `S9.go` — после `call:`.",
      }, {
        en:
          "For a shorter program: let the sender go on to `go:` too. The enemy is in its way, so it will not move.",
        ru:
          "Чтобы программа стала короче: пусть отправитель тоже выполняет строку `go:`. Перед ним стоит враг, так что с места он не сдвинется.",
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
          "After `H` reads a message, `W` turns towards its sender. Bring the helper over and destroy the Warden. The sender must stay on its flag.",
        ru:
          "После `H` команда `W` поворачивает к тому, кто позвал. Приведите помощника и уничтожьте Сторожа. Кто звал, пусть стоит на флажке.",
      },
      hints: [{
        en:
          "The helper starts behind the Warden. If it walks towards the sender, it will meet the Warden on the way.",
        ru:
          "Помощник стоит за спиной у Сторожа. Если он пойдёт к отправителю, то по дороге встретит Сторожа.",
      }, {
        en: "Repeat `W F` until an enemy is next to the helper: `come: W F N<1.come`.",
        ru: "Повторяйте `W F`, пока рядом с помощником не окажется враг: `come: W F N<1.come`.",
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
