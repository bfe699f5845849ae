import { army, type Examples, ours, reaches, robotIs, scene, SLEEPER, theirs } from "./stage.ts";

export const examples: Examples = {
  "earshot": {
    game: "autowar",
    caption: {
      en:
        "The robot that sees an enemy sends `spin`. Three allies are within 4 cells, so they start to spin. The one at the bottom left is 3 cells across and 2 down, which makes 5, so it gets no message.",
      ru:
        "Робот, который видит врага, посылает сообщение `spin`. До трёх союзников не больше 4 клеток, и они начинают кружиться. До левого нижнего 3 клетки вбок и 2 вниз, всего 5, поэтому он сообщения не получает.",
    },
    sides: [
      army(
        "Dancers",
        "Танцоры",
        "wait: I.call HEAR PAUSE G.wait",
        "call: SEND.spin",
        "rest: PAUSE G.rest",
        "spin: RIGHT RIGHT LEFT G.spin",
      ),
      SLEEPER,
    ],
    options: scene(
      12,
      ours(5, 4, "E"),
      ours(1, 4, "N"),
      ours(4, 2, "N"),
      ours(7, 6, "N"),
      ours(2, 6, "N"),
      theirs(6, 4, "E"),
    ),
    claims: {
      "the three within 4 cells obey": (run) => [1, 2, 3].every((id) => reaches(run, id, "spin")),
      "the sender and the one at 5 do not": (run) =>
        !reaches(run, 0, "spin") && !reaches(run, 4, "spin"),
    },
  },
  "gather": {
    game: "autowar",
    caption: {
      en:
        "The robot that sees an enemy sends `come`. Each ally then turns with `WHERE` and takes a step, again and again, until it is next to the sender.",
      ru:
        "Робот, который видит врага, посылает сообщение `come`. Каждый союзник поворачивается командой `WHERE` и шагает, пока не окажется рядом с отправителем.",
    },
    sides: [
      army(
        "Flock",
        "Стая",
        "wait: I.call HEAR PAUSE G.wait",
        "call: SEND9.come G.stay",
        "come: WHERE FORWARD D>1.come",
        "stay: PAUSE G.stay",
      ),
      SLEEPER,
    ],
    options: scene(
      12,
      ours(5, 4, "E"),
      ours(1, 4, "N"),
      ours(5, 0, "W"),
      ours(5, 8, "E"),
      theirs(6, 4, "E"),
    ),
    speed: 3,
    claims: {
      "all three end next to the caller": (run) =>
        run.result().robots.slice(1, 4).every(({ x, y }) =>
          Math.abs(x - 5) + Math.abs(y - 4) === 1
        ),
    },
  },
  "relay": {
    game: "autowar",
    caption: {
      en:
        "The range is only 2 cells, but the message reaches the last robot. Each robot turns round, sends the message on, and then stops listening.",
      ru:
        "Дальность здесь всего 2 клетки, но сообщение доходит до последнего робота. Каждый разворачивается, посылает сообщение дальше и больше не выполняет `HEAR`.",
    },
    sides: [
      army(
        "Beacons",
        "Маяки",
        "wait: I.pass HEAR PAUSE G.wait",
        "pass: BACK SEND2.pass",
        "rest: PAUSE G.rest",
      ),
      SLEEPER,
    ],
    options: scene(
      20,
      ours(2, 2, "N"),
      ours(3, 3, "N"),
      ours(4, 4, "N"),
      ours(5, 5, "N"),
      ours(6, 6, "N"),
      theirs(2, 1, "N"),
    ),
    claims: {
      "the order reaches the end": (run) => robotIs(run, 20, { id: 4, facing: "S" }),
      "each passes it on once": (run) =>
        `${run.steps().filter(({ letter }) => letter === "S").map(({ actor }) => actor)}` ===
          "0,1,2,3,4",
    },
  },
  "leash": {
    game: "autowar",
    caption: {
      en:
        "`ORIENT` marks the robot's home. `HEAR` finds no message and switches steering off, so `WHERE` turns at random. Whenever the robot gets 3 cells from home, it turns round and takes a step back.",
      ru:
        "`ORIENT` отмечает дом робота. `HEAR` не находит сообщения и выключает наведение, поэтому `WHERE` поворачивает случайно. Отойдя от дома на 3 клетки, робот разворачивается и делает шаг обратно.",
    },
    sides: [army(
      "Watchdog",
      "Пёс",
      "ORIENT * home is here | дом здесь",
      "HEAR * steering off | выключим наведение",
      "roam: WHERE FORWARD D<3.roam",
      "      BACK FORWARD G.roam",
    )],
    options: scene(60, ours(4, 4, "E", 20)),
    speed: 6,
    claims: {
      "it reaches 3 cells from home and no further": (run) =>
        Math.max(
          ...run.steps().map(({ cell }) =>
            Math.abs(cell % 10 - 4) + Math.abs(Math.floor(cell / 10) - 4)
          ),
        ) === 3,
    },
  },
};
