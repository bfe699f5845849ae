// The reference's scenes for the commands that act on the field. A key is `command-<name>`.
import {
  army,
  energiesAre,
  type Examples,
  ours,
  robotIs,
  scene,
  SLEEPER,
  stepsOf,
  theirs,
} from "./stage.ts";

export const examples: Examples = {
  "command-forward": {
    game: "autowar",
    caption: {
      en: "Three steps earn 6. The fourth is blocked, costs 1 and jumps to `wall`.",
      ru: "Три шага приносят 6. Четвёртый не удаётся: он стоит 1 и ведёт к метке `wall`.",
    },
    sides: [
      army(
        "Robot",
        "Робот",
        "F.wall F.wall F.wall F.wall",
        "PAUSE * skipped | пропускается",
        "wall: BACK",
      ),
      SLEEPER,
    ],
    options: scene(5, ours(2, 4, "E"), theirs(6, 4, "N")),
    claims: {
      "+6, then −1": (run) =>
        robotIs(run, 3, { x: 5, energy: 56 }) && robotIs(run, 4, { x: 5, energy: 55 }),
      "it jumps": (run) => robotIs(run, 5, { facing: "W" }),
    },
  },
  "command-left": {
    game: "autowar",
    caption: {
      en: "Both turns fit in the first tick. The second brings the Sleeper ahead, and jumps.",
      ru:
        "Оба поворота умещаются в первый такт. После второго впереди оказывается Соня, и срабатывает переход.",
    },
    sides: [army("Robot", "Робот", "L.seen L.seen L.seen", "seen: A A A"), SLEEPER],
    options: scene(4, ours(5, 4, "E"), theirs(4, 4, "W")),
    speed: 1,
    claims: {
      "two turns take one tick, and the second jumps": (run) =>
        robotIs(run, 1, { facing: "W", pc: 3 }),
    },
  },
  "command-right": {
    game: "autowar",
    caption: {
      en: "Each robot turns until somebody is ahead. An ally counts, so they end face to face.",
      ru:
        "Каждый поворачивается, пока впереди кто-нибудь не окажется. Свой тоже считается, и они замирают лицом к лицу.",
    },
    sides: [army("Robots", "Роботы", "turn: R.seen G.turn", "seen: PAUSE G.seen")],
    options: scene(5, ours(4, 4, "S"), ours(5, 4, "N")),
    speed: 1,
    claims: {
      "they end face to face": (run) =>
        robotIs(run, 5, { facing: "E" }) && robotIs(run, 5, { id: 1, facing: "W" }),
    },
  },
  "command-back": {
    game: "autowar",
    caption: {
      en: "The first `BACK` finds an enemy behind, and jumps straight to the attack.",
      ru: "Первый же разворот обнаруживает врага за спиной и ведёт прямо к атаке.",
    },
    sides: [army("Robot", "Робот", "look: B.seen G.look", "seen: A A A"), SLEEPER],
    options: scene(4, ours(5, 4, "N"), theirs(5, 5, "S")),
    speed: 1,
    claims: {
      "it turns round in a tick, and jumps": (run) => robotIs(run, 1, { facing: "S", pc: 2 }),
    },
  },
  "command-where": {
    game: "autowar",
    caption: {
      en: "With no pointer to steer by, each turn is left or right by chance.",
      ru: "Указателя нет, поэтому каждый поворот — влево или вправо наугад.",
    },
    sides: [army("Robot", "Робот", "WHERE FORWARD")],
    options: scene(24, ours(4, 4, "E")),
    speed: 4,
    claims: {
      "it turns both ways, and no other": (run) => {
        const turns = stepsOf(run, 0).filter(({ letter }) => letter === "W");
        const quarters = turns.map(({ facing, fromFacing }) => (facing - fromFacing + 4) % 4);
        return `${[...new Set(quarters)].sort()}` === "1,3";
      },
    },
  },
  "command-attack": {
    game: "autowar",
    caption: {
      en: "Two blows in the back earn 40 and kill. The third meets nobody, costs 2 and jumps.",
      ru:
        "Два удара в спину приносят 40 и убивают врага. Третий приходится в пустоту: он стоит 2 и ведёт к метке.",
    },
    sides: [army("Robot", "Робот", "A.gone A.gone A.gone A.gone", "gone: BACK"), SLEEPER],
    options: scene(4, ours(4, 4, "E"), theirs(5, 4, "E", 30), theirs(8, 8, "N")),
    speed: 1,
    claims: {
      "+40 and a kill": (run) => energiesAre(run, 2, 90, 54),
      "a miss costs 2 and jumps": (run) => robotIs(run, 3, { energy: 88, pc: 4 }),
    },
  },
  "command-pause": {
    game: "autowar",
    caption: {
      en: "An ambush: the robot rests until an enemy steps in front of it, and strikes its side.",
      ru: "Засада: робот отдыхает, пока перед ним не появится враг, и бьёт его в бок.",
    },
    sides: [
      army(
        "Robot",
        "Робот",
        "wait: P.bite P.bite P.bite",
        "      G.wait",
        "bite: A.wait A.wait G.bite",
      ),
      army("Passer-by", "Прохожий", "F F F", "stop: PAUSE G.stop"),
    ],
    options: scene(8, theirs(5, 1, "S", 20), ours(4, 4, "E")),
    follow: 1,
    claims: {
      "three rests earn 6, and then it strikes the side": (run) =>
        robotIs(run, 3, { id: 1, energy: 56 }) && robotIs(run, 4, { id: 1, energy: 66 }),
    },
  },
  "command-transfer": {
    game: "autowar",
    caption: {
      en:
        "The left robot gives 30 to the right one. That one has nobody ahead, and loses 3 for trying.",
      ru: "Левый робот отдаёт правому 30. Перед правым никого нет, и попытка обходится ему в 3.",
    },
    sides: [
      army("Robots", "Роботы", "TRANSFER30.alone", "rest: PAUSE G.rest", "alone: BACK G.rest"),
    ],
    options: scene(3, ours(4, 4, "E", 80), ours(5, 4, "E", 20)),
    speed: 1,
    claims: {
      "30 is given and 3 is lost": (run) => energiesAre(run, 1, 50, 47),
      "the failure jumps": (run) => robotIs(run, 2, { id: 1, facing: "W" }),
    },
  },
  "command-send": {
    game: "autowar",
    caption: {
      en:
        "The rich robot pays 1 to call. The ally 2 cells away marches off; the one at 3 is out of range.",
      ru:
        "Богатый робот платит за сигнал 1. Союзник в 2 клетках от него трогается с места, а до того, что в 3, сигнал не долетает.",
    },
    sides: [
      army(
        "Robots",
        "Роботы",
        "E<100.wait SEND2.march",
        "wait: HEAR PAUSE G.wait",
        "march: F F F QUIT",
      ),
    ],
    options: scene(5, ours(4, 6, "N", 150), ours(2, 6, "N"), ours(7, 6, "N")),
    speed: 1,
    claims: {
      "the call costs 1": (run) => robotIs(run, 1, { energy: 149 }),
      "only the near ally marches": (run) => `${run.result().robots.map(({ y }) => y)}` === "6,3,6",
    },
  },
  "command-hear": {
    game: "autowar",
    caption: {
      en:
        "One message, one step: `QUIT` returns to the turn after `HEAR`, and from then on there is only silence.",
      ru:
        "Одно сообщение — один шаг. `QUIT` возвращает к повороту после `HEAR`, а дальше в эфире тишина.",
    },
    sides: [army(
      "Robots",
      "Роботы",
      "E<100.wait SEND.step",
      "wait:  HEAR.quiet RIGHT",
      "quiet: PAUSE G.wait",
      "step:  FORWARD QUIT",
    )],
    options: scene(8, ours(3, 5, "N", 150), ours(6, 5, "N")),
    follow: 1,
    speed: 1,
    claims: {
      "it steps once and turns once": (run) => robotIs(run, 8, { id: 1, x: 6, y: 4, facing: "E" }),
    },
  },
  "command-orient": {
    game: "autowar",
    caption: {
      en: "The robot marks its cell, walks off round a corner, and `WHERE` leads it back.",
      ru: "Робот отмечает свою клетку, уходит за угол, и `WHERE` приводит его обратно.",
    },
    sides: [
      army(
        "Robot",
        "Робот",
        "ORIENT F F F RIGHT F F",
        "home: WHERE FORWARD D>0.home",
        "rest: PAUSE G.rest",
      ),
    ],
    options: scene(23, ours(3, 3, "E")),
    speed: 4,
    claims: {
      "it leaves and returns": (run) =>
        robotIs(run, 7, { x: 6, y: 5 }) && robotIs(run, 23, { x: 3, y: 3 }),
    },
  },
};
