// The field, programs, and time and energy.
import { BRAWLER, GRAZER, RESCUER, VETERAN } from "./armies.ts";
import {
  army,
  energiesAre,
  type Examples,
  ours,
  robotIs,
  scene,
  SLEEPER,
  theirs,
} from "./stage.ts";

export const examples: Examples = {
  "edges": {
    game: "autowar",
    caption: {
      en:
        "One robot leaves on the right, the other at the top. Ten steps bring each back to where it began.",
      ru:
        "Один робот уходит вправо, другой вверх. Через десять шагов каждый снова там, откуда вышел.",
    },
    sides: [army("Travellers", "Путники", "FORWARD")],
    options: scene(10, ours(7, 6, "E"), ours(5, 2, "N")),
    claims: {
      "they come in at the opposite edges": (run) =>
        robotIs(run, 3, { x: 0 }) && robotIs(run, 3, { id: 1, y: 9 }),
      "ten steps bring them back": (run) =>
        robotIs(run, 10, { x: 7, y: 6 }) && robotIs(run, 10, { id: 1, x: 5, y: 2 }),
    },
  },
  "four-armies": {
    game: "autowar",
    caption: {
      en: "A whole battle, won by the Veteran. Press an army's name to read its program.",
      ru:
        "Бой от начала до конца; побеждает Ветеран. Нажмите на имя армии, чтобы прочитать её программу.",
    },
    sides: [GRAZER, BRAWLER, RESCUER, VETERAN],
    options: { size: 20, seed: 1 },
    speed: 30,
    follow: null,
    claims: {
      "each starts with one robot of 50": (run) => energiesAre(run, 0, 50, 50, 50, 50),
      "the start points are 5 and 15 cells from the corner": (run) =>
        run.result(0).robots.map(({ x, y }) => `${x},${y}`).join(" ") === "5,5 15,15 15,5 5,15",
      "the Veteran wins": (run) => run.result().winner === 3,
    },
  },
  "square": {
    game: "autowar",
    caption: {
      en: "Three commands, repeated four times, draw a square. Add a step to make it larger.",
      ru: "Три команды, повторённые четыре раза, дают квадрат. Добавьте шаг — квадрат вырастет.",
    },
    sides: [army("Sentinel", "Дозорный", "FORWARD FORWARD RIGHT")],
    options: scene(24, ours(3, 3, "E")),
    speed: 4,
    claims: {
      "it goes round a square": (run) =>
        robotIs(run, 6, { x: 5, y: 5 }) && robotIs(run, 12, { x: 3, y: 3, facing: "E" }),
    },
  },
  "shuttle": {
    game: "autowar",
    caption: {
      en:
        "While the steps succeed, `GOTO` keeps the robot on the first line. Only a blocked step takes it to `wall`.",
      ru:
        "Пока шаги удаются, `GOTO` возвращает робота на первую строку. К метке `wall` он попадает, только если шагнуть не вышло.",
    },
    sides: [
      army(
        "Shuttle",
        "Челнок",
        "walk: FORWARD.wall * blocked? | занято?",
        "      GOTO.walk * no: again | нет: ещё раз",
        "wall: BACK * turn round | разворот",
      ),
      SLEEPER,
    ],
    options: scene(32, ours(3, 4, "E"), theirs(2, 4, "N"), theirs(7, 4, "N")),
    speed: 4,
    claims: {
      "it turns round at each sleeper": (run) =>
        robotIs(run, 8, { x: 6, facing: "W" }) && robotIs(run, 16, { x: 3, facing: "E" }),
      "only a blocked step jumps to wall": (run) =>
        run.steps().every((step) =>
          (step.jumpedTo === "wall") === (step.outcome.kind === "blocked")
        ),
    },
  },
  "spellings": {
    game: "autowar",
    caption: {
      en:
        "Three spellings of one program: walk until energy reaches 60, then spin. Press the names to compare them.",
      ru:
        "Одна программа в трёх написаниях: идти, пока энергия не дорастёт до 60, а потом кружиться. Сравните их, нажимая на имена.",
    },
    sides: [
      army("Long", "Полно", "go: FORWARD ENERGY<60.go", "spin: RIGHT GOTO.spin"),
      army("Short", "Кратко", "go: F E.60.go", "spin: R G.spin"),
      army("No dots", "Без точек", "go: F E60go", "spin: R Gspin"),
    ],
    options: scene(16, ours(1, 2, "E"), theirs(1, 4, "E"), { ...ours(1, 6, "E"), team: 2 }),
    speed: 3,
    claims: {
      "all three stop at 60, side by side": (run) =>
        run.result().robots.every(({ x, energy }) => x === 6 && energy === 60),
    },
  },
  "budget": {
    game: "autowar",
    caption: {
      en:
        "The upper robot makes one step in three ticks. The lower lacks only `X+1`, the cheapest command here, and makes one in two.",
      ru:
        "Верхний робот делает шаг за три такта. У нижнего нет лишь `X+1`, самой дешёвой здесь команды, и ему хватает двух.",
    },
    sides: [
      army(
        "Ditherer",
        "Копуша",
        "LEFT    * tick 1: 10 units | такт 1: 10 долей",
        "RIGHT   * tick 1: 10 more | такт 1: ещё 10",
        "X+1     * tick 2: 2, 18 lost | такт 2: 2, простой 18",
        "FORWARD * tick 3: all 20 | такт 3: все 20",
      ),
      army("Brisk", "Шустрик", "LEFT", "RIGHT", "FORWARD"),
    ],
    options: scene(12, ours(1, 3, "E"), theirs(1, 6, "E")),
    claims: {
      "a step takes three ticks": (run) => robotIs(run, 12, { x: 5 }),
      "without X+1 it takes two": (run) => robotIs(run, 12, { id: 1, x: 7 }),
      "18 units are lost after X+1": (run) =>
        run.steps().every(({ letter, waited }) => waited === (letter === "X" ? 18 : 0)),
    },
  },
  "race": {
    game: "autowar",
    caption: {
      en: "Both only walk. The Tortoise jumps back to its step, and covers half the distance.",
      ru:
        "Оба просто идут. Но Черепаха после каждого шага делает переход и успевает пройти вдвое меньше.",
    },
    sides: [
      army("Tortoise", "Черепаха", "walk: FORWARD GOTO.walk"),
      army("Hare", "Заяц", "FORWARD"),
    ],
    options: scene(8, ours(0, 3, "E"), theirs(0, 6, "E")),
    claims: {
      "4 cells against 8": (run) => robotIs(run, 8, { x: 4 }) && robotIs(run, 8, { id: 1, x: 8 }),
    },
  },
  "limits": {
    game: "autowar",
    caption: {
      en:
        "The Pusher spends its last 8 energy on a blocked step, 1 at a time. The Sleeper stops gaining at 200.",
      ru:
        "Упрямец по единице тратит последние 8 на шаг, который не удаётся. А Соня, дойдя до 200, больше не прибавляет.",
    },
    sides: [army("Pusher", "Упрямец", "FORWARD"), SLEEPER],
    options: scene(10, ours(4, 4, "E", 8), theirs(5, 4, "N", 190)),
    claims: {
      "the Sleeper stops at 200": (run) =>
        energiesAre(run, 5, 3, 200) && energiesAre(run, 7, 1, 200),
      "the Pusher dies on tick 8": (run) => energiesAre(run, 8, 200),
    },
  },
};
