// The reference's scenes for jumps, senses and registers. A key is `command-<name>`.
import { WARDEN } from "./armies.ts";
import {
  army,
  type Examples,
  ours,
  reaches,
  robotIs,
  scene,
  SLEEPER,
  stepsOf,
  theirs,
} from "./stage.ts";

export const examples: Examples = {
  "command-goto": {
    game: "autowar",
    caption: {
      en: "The turn happens once: `GOTO` keeps the program from starting again.",
      ru: "Поворот случается лишь раз: `GOTO` не даёт программе начаться заново.",
    },
    sides: [army("Robot", "Робот", "RIGHT", "walk: F F F GOTO.walk")],
    options: scene(9, ours(1, 4, "N")),
    claims: {
      "it turns once": (run) => robotIs(run, 9, { x: 7, y: 4, facing: "E" }),
    },
  },
  "command-call": {
    game: "autowar",
    caption: {
      en: "One subroutine makes both stairs, with a longer landing between them.",
      ru: "Обе ступеньки делает одна подпрограмма, а между ними — площадка подлиннее.",
    },
    sides: [
      army(
        "Robot",
        "Робот",
        "CALL.stair F F CALL.stair",
        "rest:  PAUSE G.rest",
        "stair: F LEFT F RIGHT QUIT",
      ),
    ],
    options: scene(12, ours(2, 6, "E")),
    claims: {
      "it climbs two stairs": (run) => robotIs(run, 12, { x: 6, y: 4, stack: [] }),
    },
  },
  "command-quit": {
    game: "autowar",
    caption: {
      en:
        "The first `QUIT` returns to the turn. The robot then walks into `two` uncalled, so the second has nowhere to return to, and jumps.",
      ru:
        "В первый раз `QUIT` возвращает к повороту. Затем робот попадает в `two` без вызова: возвращаться некуда, и срабатывает переход.",
    },
    sides: [army("Robot", "Робот", "CALL.two RIGHT", "two:  F F QUIT.rest", "rest: PAUSE G.rest")],
    options: scene(8, ours(3, 3, "E")),
    claims: {
      "it returns once, then jumps": (run) =>
        `${
            stepsOf(run, 0).filter(({ letter }) => letter === "Q").map(({ outcome }) =>
              outcome.kind
            )
          }` ===
          "returned,stack-empty" && reaches(run, 0, "rest"),
    },
  },
  "command-kill": {
    game: "autowar",
    caption: {
      en:
        "`KILL` forgets the return into `outer`, so `QUIT` goes straight to the first line and `BACK` never runs.",
      ru:
        "`KILL` забывает возврат в `outer`, поэтому `QUIT` ведёт сразу в первую строку, а до `BACK` дело не доходит.",
    },
    sides: [
      army(
        "Robot",
        "Робот",
        "go:    CALL.outer F F G.go",
        "outer: CALL.inner BACK QUIT",
        "inner: KILL QUIT",
      ),
    ],
    options: scene(9, ours(1, 4, "E")),
    claims: {
      "it walks on and never turns": (run) =>
        robotIs(run, 9, { x: 7 }) && run.steps().every(({ letter }) => letter !== "B"),
    },
  },
  "command-distance": {
    game: "autowar",
    caption: {
      en: "The robot walks while it is less than 4 cells from its mark.",
      ru: "Робот идёт, пока до отметки меньше 4 клеток.",
    },
    sides: [
      army("Robot", "Робот", "ORIENT", "walk: FORWARD DISTANCE<4.walk", "rest: PAUSE G.rest"),
    ],
    options: scene(11, ours(2, 4, "E")),
    claims: {
      "it stops 4 cells away": (run) => robotIs(run, 11, { x: 6 }),
    },
  },
  "command-energy": {
    game: "autowar",
    caption: {
      en: "The robot with 60 leaves at once. The one with 14 first rests up to 20.",
      ru: "Робот, у которого 60, уходит сразу. Тот, у кого 14, сначала отдыхает до 20.",
    },
    sides: [army("Robots", "Роботы", "go:   ENERGY<20.rest F F G.go", "rest: PAUSE")],
    options: scene(12, ours(1, 3, "E", 14), ours(1, 6, "E", 60)),
    claims: {
      "the strong one leaves at once": (run) => robotIs(run, 2, { id: 1, x: 2 }),
      "the weak one leaves at 20": (run) =>
        robotIs(run, 7, { x: 1, energy: 20 }) && robotIs(run, 8, { x: 2 }),
    },
  },
  "command-myarmy": {
    game: "autowar",
    caption: {
      en:
        "Only the middle robot has two neighbours, so only it leaves. The ally on the diagonal does not count.",
      ru: "Два соседа только у среднего робота, он один и уходит. Союзник по диагонали не в счёт.",
    },
    sides: [
      army("Robots", "Роботы", "MYARMY>1.leave", "rest:  PAUSE G.rest", "leave: F F F G.rest"),
    ],
    options: scene(5, ours(4, 6, "N"), ours(3, 6, "N"), ours(5, 6, "N"), ours(6, 7, "N")),
    claims: {
      "only the middle one leaves": (run) =>
        `${run.result().robots.map(({ y }) => y)}` === "3,6,6,7",
    },
  },
  "command-number": {
    game: "autowar",
    caption: {
      en: "The Sleeper is off the robot's path, but `NUMBER` notices it at the side.",
      ru: "Соня стоит в стороне от дороги, но `NUMBER` замечает его и сбоку.",
    },
    sides: [
      army(
        "Robot",
        "Робот",
        "walk: FORWARD NUMBER<1.walk",
        "face: RIGHT I.bite G.face",
        "bite: A A A",
      ),
      SLEEPER,
    ],
    options: scene(12, ours(2, 4, "E"), theirs(5, 5, "S", 40)),
    claims: {
      "it stops beside the Sleeper and kills it": (run) =>
        robotIs(run, 12, { x: 5, facing: "S" }) && run.result().teams[1].robots === 0,
    },
  },
  "command-ifenemy": {
    game: "autowar",
    caption: {
      en: "The robot turns past its ally, and strikes only when an enemy is ahead.",
      ru: "Увидев союзника, робот поворачивает дальше, а бьёт, только когда впереди враг.",
    },
    sides: [army("Robots", "Роботы", "look: RIGHT IFENEMY.bite G.look", "bite: A A A"), SLEEPER],
    options: scene(5, ours(4, 4, "N"), ours(5, 4, "E"), theirs(4, 5, "S")),
    speed: 1,
    claims: {
      "it passes the ally and kills the enemy": (run) =>
        run.result().teams[1].robots === 0 &&
        run.steps().every(({ outcome }) => outcome.kind !== "missed"),
    },
  },
  "command-x": {
    game: "autowar",
    caption: {
      en: "A counter: five steps, until X drops to −1.",
      ru: "Счётчик: пять шагов, пока X не опустится до −1.",
    },
    sides: [army("Robot", "Робот", "X=5", "step: X-1.rest FORWARD G.step", "rest: PAUSE G.rest")],
    options: scene(12, ours(2, 4, "E")),
    claims: {
      "it takes five steps": (run) => robotIs(run, 12, { x: 7, registers: [-1, 0, 0] }),
    },
  },
  "command-y": {
    game: "autowar",
    caption: {
      en:
        "A memory: Y keeps the energy from before the rest. There is less afterwards, so the robot is being bitten, and runs.",
      ru:
        "Память: в Y лежит запас энергии до отдыха. После отдыха он меньше — значит, робота кусают, и пора бежать.",
    },
    sides: [army("Robot", "Робот", "rest: Y=E PAUSE Y>E.run G.rest", "run:  F F F"), WARDEN],
    options: scene(7, ours(4, 6, "N", 70), theirs(3, 6, "E")),
    claims: {
      "it notices the loss and runs": (run) => robotIs(run, 7, { y: 3 }),
      "left in peace, it stays": (run) =>
        run.result(7, { robots: [ours(4, 6, "N", 70), theirs(1, 1, "E")] }).robots[0].y === 6,
    },
  },
  "command-z": {
    game: "autowar",
    caption: {
      en: "An heirloom: the founder sets Z, and its child, born with Z already 1, turns aside.",
      ru:
        "Наследство: основатель записывает в Z единицу, и потомок, родившийся уже с ней, сворачивает в сторону.",
    },
    sides: [army("Robots", "Роботы", "Z<1.first RIGHT", "first: Z=1", "walk:  F F F F G.walk")],
    options: scene(8, ours(1, 2, "E", 96)),
    claims: {
      "the child is born with Z = 1": (run) => robotIs(run, 3, { id: 1, registers: [0, 0, 1] }),
      "only the child turns": (run) =>
        robotIs(run, 8, { facing: "E" }) && robotIs(run, 8, { id: 1, facing: "S" }),
    },
  },
};
