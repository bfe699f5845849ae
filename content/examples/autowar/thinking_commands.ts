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
      en:
        "The robot turns only once. `GOTO` jumps back to `walk`, so the program never starts again from the top.",
      ru:
        "Робот поворачивает только один раз. `GOTO` возвращает его к метке `walk`, поэтому с самого начала программа больше не выполняется.",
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
      en:
        "The subroutine `stair` moves the robot one cell along and one cell up. It is called twice, with two ordinary steps in between.",
      ru:
        "Подпрограмма `stair` сдвигает робота на клетку вправо и на клетку вверх. Её вызывают дважды, а между вызовами робот делает два обычных шага.",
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
        "The first time, `QUIT` goes back to `RIGHT`. After that the robot reaches `two` without a `CALL`, so the stack is empty. This time `QUIT` jumps to `rest`.",
      ru:
        "В первый раз `QUIT` возвращает робота к команде `RIGHT`. После неё он попадает на метку `two` уже без вызова, и стек пуст. Поэтому во второй раз `QUIT` переходит к метке `rest`.",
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
        "The first line calls `outer`, and `outer` calls `inner`. There `KILL` removes the address that leads back to `outer`. So `QUIT` goes straight back to the first line, and `BACK` is never run.",
      ru:
        "Первая строка вызывает `outer`, а `outer` вызывает `inner`. Там `KILL` убирает адрес возврата в `outer`. Поэтому `QUIT` возвращает робота сразу в первую строку, и `BACK` не выполняется.",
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
      en:
        "The robot sets the pointer to its cell. It then walks for as long as the pointer is less than 4 cells away.",
      ru: "Робот ставит указатель на свою клетку и идёт, пока до указателя меньше 4 клеток.",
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
      en: "The robot with 60 energy starts walking at once. The one with 14 rests until it has 20.",
      ru:
        "Робот, у которого 60 единиц энергии, идёт сразу. Робот, у которого 14, сначала отдыхает, пока не накопит 20.",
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
        "Only the middle robot has two allies next to it, so only it walks away. An ally that touches a robot only at a corner does not count.",
      ru:
        "Два союзника рядом есть только у среднего робота, поэтому уходит он один. Союзник, который стоит наискосок, не считается.",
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
      en:
        "The Sleeper is not in the robot's way. But `NUMBER` counts enemies at the sides too, so the robot stops, turns and bites it.",
      ru:
        "Соня не стоит у робота на пути. Но `NUMBER` считает и врагов сбоку, поэтому робот останавливается, поворачивается и кусает.",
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
      en:
        "After the first turn an ally is ahead, so the robot turns again. Now an enemy is ahead, so it jumps to `bite`.",
      ru:
        "После первого поворота впереди союзник, и робот поворачивает ещё раз. Теперь впереди враг, поэтому он переходит к метке `bite`.",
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
      en:
        "Counting: X starts at 5, so the robot takes five steps. Then X becomes −1, and the robot jumps to `rest`.",
      ru:
        "Регистр считает шаги. Вначале в X записано 5, и робот шагает пять раз. Потом в X получается −1, и он переходит к метке `rest`.",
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
        "Remembering: the robot saves its energy in Y, and rests. If it has less energy after the rest, somebody is biting it, so it runs away.",
      ru:
        "Регистр помнит энергию. Робот записывает её в Y и отдыхает. Если после отдыха энергии стало меньше, значит, его кусают, и он убегает.",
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
      en:
        "Inheriting: the first robot puts 1 in Z. Its child is born with 1 in Z, so it does not jump at `Z<1.first`, and turns right.",
      ru:
        "Регистр передаётся потомку. Первый робот записывает в Z число 1. Потомок рождается уже с единицей, поэтому в `Z<1.first` перехода нет, и он поворачивает направо.",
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
