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
        "One robot walks off the right edge, and the other off the top. Each comes back at the opposite edge, and after ten steps it is where it started.",
      ru:
        "Один робот уходит за правый край, другой — за верхний. Каждый появляется у противоположного края и через десять шагов возвращается туда, откуда вышел.",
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
      en:
        "Each army starts with one robot, and the Veteran wins in the end. Press an army's name to see its program.",
      ru:
        "Каждая армия начинает с одного робота, а побеждает в конце концов Ветеран. Нажмите на имя армии, чтобы увидеть её программу.",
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
      en:
        "The robot repeats these three commands, and so it walks round a square. Add another `FORWARD` to make the square bigger.",
      ru:
        "Робот повторяет эти три команды и поэтому ходит по квадрату. Добавьте ещё одну `FORWARD`, и квадрат станет больше.",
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
        "As long as the robot can step, `GOTO.walk` sends it back to the first line. When somebody is in the way, it jumps to `wall` and turns round.",
      ru:
        "Пока робот может шагать, `GOTO.walk` возвращает его к первой строке. Когда впереди кто-то стоит, он переходит к метке `wall` и разворачивается.",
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
        "This is one program written in three ways. Each robot walks until it has 60 energy, and then spins. Press the names to compare the programs.",
      ru:
        "Это одна программа, записанная тремя способами. Каждый робот идёт, пока не накопит 60 единиц энергии, а потом кружится. Нажимайте на имена, чтобы сравнить записи.",
    },
    sides: [
      army("Long", "Целиком", "go: FORWARD ENERGY<60.go", "spin: RIGHT GOTO.spin"),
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
        "The upper robot needs three ticks for each step. The lower one has the same program without `IFENEMY`. That saves only 5 units, but it needs just two ticks for a step.",
      ru:
        "Верхний робот делает один шаг за три такта. У нижнего та же программа, но без `IFENEMY`. Он экономит всего 5 долей, зато делает шаг за два такта.",
    },
    sides: [
      army(
        "Slowcoach",
        "Копуша",
        "LEFT    * tick 1: 10 units | такт 1: 10 долей",
        "RIGHT   * tick 1: 10 more | такт 1: ещё 10",
        "IFENEMY * tick 2: 5, 15 lost | такт 2: 5, пропало 15",
        "FORWARD * tick 3: all 20 | такт 3: все 20",
      ),
      army("Speedy", "Шустрик", "LEFT", "RIGHT", "FORWARD"),
    ],
    options: scene(12, ours(1, 3, "E"), theirs(1, 6, "E")),
    claims: {
      "a step takes three ticks": (run) => robotIs(run, 12, { x: 5 }),
      "without IFENEMY it takes two": (run) => robotIs(run, 12, { id: 1, x: 7 }),
      "15 units are lost after IFENEMY": (run) =>
        run.steps().every(({ letter, waited }) => waited === (letter === "I" ? 15 : 0)),
    },
  },
  "race": {
    game: "autowar",
    caption: {
      en:
        "The Tortoise runs `GOTO` after every step. The Hare's program starts again by itself, which takes no time. So the Hare walks twice as far.",
      ru:
        "Черепаха после каждого шага выполняет `GOTO`. А программа Зайца начинается заново сама, и время на это не тратится. Поэтому Заяц проходит вдвое больше.",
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
        "The Pusher has 8 energy and keeps trying to step into the Sleeper. It loses 1 each time, and dies. The Sleeper rests, and its energy stops growing at 200.",
      ru:
        "У Упрямца 8 единиц энергии. Он раз за разом пытается шагнуть в клетку Сони, теряет по 1 и погибает. Соня отдыхает, но его энергия растёт только до 200.",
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
