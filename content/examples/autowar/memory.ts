// Registers, subroutines and what a child inherits.
import {
  army,
  energiesAre,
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
  "spiral": {
    game: "autowar",
    caption: {
      en:
        "Y is the length of the next side of the spiral, and goes up by 1 after each turn. The robot copies Y into X, and counts its steps with X. The sides are 1, 2, 3, 4, 5 and 6 cells long.",
      ru:
        "В Y записана длина очередной стороны спирали: после каждого поворота она растёт на 1. Робот копирует Y в X и с помощью X считает шаги. Стороны получаются длиной 1, 2, 3, 4, 5 и 6 клеток.",
    },
    sides: [army(
      "Snail",
      "Улитка",
      "side: Y+1 X=Y",
      "step: X-1.turn * below 0? | меньше 0?",
      "      FORWARD G.step",
      "turn: RIGHT",
    )],
    options: scene(43, ours(4, 4, "E")),
    speed: 6,
    claims: {
      "each side is a cell longer": (run) =>
        stepsOf(run, 0).map(({ letter }) => letter).join("").replace(/[^FR]/g, "") ===
          [1, 2, 3, 4, 5, 6].map((length) => "F".repeat(length) + "R").join(""),
    },
  },
  "subroutine": {
    game: "autowar",
    caption: {
      en:
        "The subroutine `look` checks for enemies. It is called from two places, and `QUIT` goes back to the right one each time. When it finds an enemy, `KILL` removes the return address and the robot stays to fight.",
      ru:
        "Подпрограмма `look` проверяет, нет ли рядом врага. Её вызывают из двух мест, и `QUIT` каждый раз возвращает робота в нужное. Когда враг найден, `KILL` убирает адрес возврата, и робот остаётся драться.",
    },
    sides: [
      army(
        "Scout",
        "Разведчик",
        "go:   F F CALL.look RIGHT",
        "      F CALL.look LEFT G.go",
        "look: N>0.foe QUIT",
        "foe:  KILL",
        "face: RIGHT I.bite G.face",
        "bite: A.go A.go A.go G.bite",
      ),
      SLEEPER,
    ],
    options: scene(30, ours(1, 2, "E"), theirs(7, 5, "S")),
    speed: 3,
    claims: {
      "it returns to two places": (run) =>
        new Set(stepsOf(run, 0).filter(({ letter }) => letter === "Q").map(({ next }) => next))
          .size === 2,
      "it wins with an empty stack": (run) =>
        reaches(run, 0, "foe") && run.result().winner === 0 && robotIs(run, 30, { stack: [] }),
    },
  },
  "split": {
    game: "autowar",
    caption: {
      en:
        "The robot starts with 95 energy, and three steps bring it to 101. It divides: the parent keeps 51, and the child gets 50. The child starts walking in the next tick.",
      ru:
        "У робота 95 единиц энергии, а после трёх шагов — 101. Он делится: родителю остаётся 51, потомку достаётся 50. Потомок начинает идти со следующего такта.",
    },
    sides: [army("Walker", "Ходок", "FORWARD")],
    options: scene(6, ours(1, 4, "E", 95)),
    speed: 1,
    claims: {
      "101 splits into 51 and 50": (run) => energiesAre(run, 2, 99) && energiesAre(run, 3, 51, 50),
      "the child stands on the cell just left, and moves a tick later": (run) =>
        robotIs(run, 3, { id: 1, x: 3, facing: "E" }) && robotIs(run, 4, { id: 1, x: 4 }),
    },
  },
  "doubling": {
    game: "autowar",
    caption: {
      en:
        "There are 2 robots after 25 ticks, 4 after 53, and 8 after 86. They all walk along one row, so they get in each other's way more and more, and the army stops growing.",
      ru:
        "Через 25 тактов роботов 2, через 53 — уже 4, через 86 — 8. Все они идут по одному ряду и всё чаще мешают друг другу, поэтому армия перестаёт расти.",
    },
    sides: [army("Walker", "Ходок", "FORWARD")],
    options: { size: 20, seed: 1, ticks: 200, robots: [ours(2, 9, "E")] },
    speed: 15,
    claims: {
      "it doubles on ticks 25, 53 and 86": (run) =>
        `${[24, 25, 52, 53, 85, 86].map((tick) => run.result(tick).robots.length)}` ===
          "1,2,3,4,7,8",
      "then it stalls": (run) => run.result().robots.length === run.result(150).robots.length,
    },
  },
  "generations": {
    game: "autowar",
    caption: {
      en:
        "Each robot runs the first line once. It adds 1 to the Z that it inherited, so Z is 1 in the first robot, 2 in its children and 3 in theirs. It also turns right, so it does not follow its parent.",
      ru:
        "Каждый робот выполняет первую строку один раз. Он прибавляет 1 к унаследованному Z, поэтому у первого робота Z равен 1, у его потомков — 2, а у их потомков — 3. Ещё он поворачивает направо, чтобы не идти за родителем.",
    },
    sides: [army(
      "Dynasty",
      "Династия",
      "Z+1 RIGHT * only once | только один раз",
      "live: F.turn F.turn F.turn",
      "      F.turn F.turn G.live",
      "turn: RIGHT G.live",
    )],
    options: scene(80, ours(2, 4, "N", 92)),
    speed: 8,
    claims: {
      "a child's Z is its parent's plus 1": (run) => {
        const generation = (id: number): number => run.result().robots[id].registers[2];
        const births = run.steps().filter(({ child }) => child);
        return births.length >= 3 &&
          births.every(({ actor, child }) => generation(child!.robot) === generation(actor) + 1);
      },
      "the first child turns out of the row": (run) =>
        robotIs(run, 8, { facing: "E" }) && robotIs(run, 8, { id: 1, facing: "S" }),
    },
  },
  "two-trades": {
    game: "autowar",
    caption: {
      en:
        "The first line changes Z from 0 to 1, or from 1 to 0. So a child never has the same job as its parent. The first robot walks across the field, its children walk down, and their children walk across again.",
      ru:
        "Первая строка меняет в Z ноль на единицу, а единицу на ноль. Поэтому роль у потомка всегда не та, что у родителя. Первый робот идёт слева направо, его потомки — сверху вниз, а их потомки — снова слева направо.",
    },
    sides: [army(
      "Weavers",
      "Ткачи",
      "Y=1 Y-Z Z=Y * Z = 1 − Z | Z = 1 − Z",
      "Z>0.one",
      "      RIGHT * Z is 0 | здесь Z = 0",
      "down: F F F F F F G.down",
      "one:  LEFT * Z is 1 | здесь Z = 1",
      "row:  F F F F F F G.row",
    )],
    options: scene(90, ours(2, 4, "S", 92)),
    speed: 8,
    claims: {
      "Z decides the direction, and both jobs are there": (run) =>
        [...new Set(run.result(60).robots.map(({ registers, facing }) => registers[2] + facing))]
          .join() === "1E,0S",
    },
  },
};
