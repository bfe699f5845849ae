import { army, type Examples, ours, reaches, robotIs, scene, SLEEPER, theirs } from "./stage.ts";

export const examples: Examples = {
  "earshot": {
    game: "autowar",
    caption: {
      en:
        "The robot that sees an enemy orders a spin. Three allies are within 4 cells and obey. The one at the bottom left is 3 across and 2 down, 5 in all, and hears nothing.",
      ru:
        "Робот, увидевший врага, приказывает кружиться. Три союзника не дальше 4 клеток, и они слушаются. До левого нижнего 3 клетки вбок и 2 вниз, всего 5, и он ничего не слышит.",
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
      en: "Each listener turns with `WHERE` and steps until the caller is next door.",
      ru:
        "Каждый, кто услышал, поворачивается командой `WHERE` и шагает, пока не окажется рядом с позвавшим.",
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
        "Each call carries 2 cells, yet the order reaches the end of the chain. Every robot passes it on once, and stops listening.",
      ru:
        "Каждый сигнал слышен лишь на 2 клетки, но приказ доходит до конца цепочки. Робот передаёт его один раз и больше не слушает.",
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
        "`HEAR` finds no message and so lets `WHERE` wander. Further than 2 cells from home the robot turns back the way it came.",
      ru:
        "`HEAR` не находит сообщения, и `WHERE` снова поворачивает наугад. Отойдя от дома дальше 2 клеток, робот разворачивается и отступает.",
    },
    sides: [army(
      "Watchdog",
      "Пёс",
      "ORIENT * home is here | дом здесь",
      "HEAR * steering off | без наведения",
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
