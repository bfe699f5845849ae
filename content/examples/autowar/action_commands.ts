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
      en:
        "Three steps give the robot 6 energy. The fourth step is blocked, so the robot loses 1 and jumps to `wall`.",
      ru:
        "Три шага приносят роботу 6 единиц энергии. Четвёртый шаг не удаётся: робот теряет 1 и переходит к метке `wall`.",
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
      en:
        "The robot turns twice in the first tick. After the second turn the Sleeper is ahead, so the robot jumps to `seen`.",
      ru:
        "В первом такте робот успевает повернуть дважды. После второго поворота перед ним Соня, поэтому он переходит к метке `seen`.",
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
      en:
        "Each robot turns until somebody is ahead. An ally counts too, so the two end up face to face.",
      ru:
        "Каждый робот поворачивается, пока не увидит кого-нибудь перед собой. Союзник тоже считается, поэтому они встают лицом к лицу.",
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
      en:
        "The robot turns round and sees the enemy that was behind it. It jumps to `seen` and bites.",
      ru:
        "Робот разворачивается и видит врага, который стоял у него за спиной. Он переходит к метке `seen` и кусает.",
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
      en: "Steering is off, so the robot turns left or right at random before each step.",
      ru:
        "Наведение выключено, поэтому перед каждым шагом робот случайно поворачивает налево или направо.",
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
      en:
        "Two bites from behind give the robot 40 energy and kill the enemy. The third is a miss, so the robot loses 2 and jumps to `gone`.",
      ru:
        "Два укуса сзади приносят роботу 40 единиц энергии и убивают врага. Третий — промах: робот теряет 2 и переходит к метке `gone`.",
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
      en:
        "The robot rests until an enemy steps in front of it. Then it jumps to `bite`, and bites the enemy from the side.",
      ru:
        "Робот отдыхает, пока перед ним не появится враг. Тогда он переходит к метке `bite` и кусает врага сбоку.",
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
      "three rests earn 6, and then it bites the side": (run) =>
        robotIs(run, 3, { id: 1, energy: 56 }) && robotIs(run, 4, { id: 1, energy: 66 }),
    },
  },
  "command-transfer": {
    game: "autowar",
    caption: {
      en:
        "The left robot gives 30 energy to the right one. The right one has no ally ahead, so it loses 3 and jumps to `alone`.",
      ru:
        "Левый робот отдаёт правому 30 единиц энергии. Перед правым союзника нет, поэтому он теряет 3 и переходит к метке `alone`.",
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
        "Only the middle robot has enough energy to get to `SEND2.march`, and sending costs it 1. The ally 2 cells away gets the message and walks off. The one 3 cells away is out of range.",
      ru:
        "Только у среднего робота хватает энергии, чтобы дойти до `SEND2.march`; на отправку он тратит 1. Союзник в 2 клетках от него получает сообщение и уходит. До союзника в 3 клетках оно не доходит.",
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
        "The right robot reads the message and takes one step. `QUIT` brings it back to the command after `HEAR`, and it turns. No more messages come, so from then on `HEAR` jumps to `quiet`.",
      ru:
        "Правый робот читает сообщение и делает один шаг. `QUIT` возвращает его к команде после `HEAR`, и он поворачивает. Больше сообщений нет, поэтому дальше `HEAR` переходит к метке `quiet`.",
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
      en:
        "The robot sets the pointer to its cell and walks away. Then `WHERE` leads it back to that cell.",
      ru: "Робот ставит указатель на свою клетку и уходит. Потом `WHERE` приводит его обратно.",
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
