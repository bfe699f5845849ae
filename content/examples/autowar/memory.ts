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
        "Y holds the length of a side and X counts its steps down. The sides are 1, 2, 3, 4, 5 and 6 cells long.",
      ru:
        "В Y хранится длина стороны, а X отсчитывает шаги до её конца. Стороны выходят длиной 1, 2, 3, 4, 5 и 6 клеток.",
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
        "`look` is called from two places, and returns to each. When it finds an enemy it drops the return and stays to fight.",
      ru:
        "Подпрограмму `look` вызывают из двух мест, и она возвращается в каждое. А найдя врага, забывает о возврате и остаётся драться.",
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
        "95, 97, 99, 101: the third step leaves the parent 51 and the child 50. The child sets off a tick later.",
      ru:
        "95, 97, 99, 101: после третьего шага у родителя остаётся 51, у потомка — 50. В путь потомок отправится со следующего такта.",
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
        "2 robots after 25 ticks, 4 after 53, 8 after 86. The fuller the lane, the more steps are blocked, until growth stalls.",
      ru:
        "Через 25 тактов роботов 2, через 53 — 4, через 86 — 8. Чем теснее на дорожке, тем чаще срываются шаги, и наконец рост замирает.",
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
        "Only a newborn runs the first line, so Z counts generations. Each child also turns out of its parent's lane.",
      ru:
        "Первую строку выполняет только новорождённый, поэтому Z считает поколения. Заодно каждый потомок сворачивает с родительской дорожки.",
    },
    sides: [army(
      "Dynasty",
      "Династия",
      "Z+1 RIGHT * once, at birth | раз в жизни",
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
      "the first child turns out of the lane": (run) =>
        robotIs(run, 8, { facing: "E" }) && robotIs(run, 8, { id: 1, facing: "S" }),
    },
  },
  "two-trades": {
    game: "autowar",
    caption: {
      en: "The founder walks across. Its children walk down, and theirs across again.",
      ru: "Основатель ходит поперёк поля. Его дети — сверху вниз, а их дети — снова поперёк.",
    },
    sides: [army(
      "Weavers",
      "Ткачи",
      "Y=1 Y-Z Z=Y * Z = 1 − Z | Z = 1 − Z",
      "Z>0.weft",
      "      RIGHT * Z is 0 | здесь Z = 0",
      "warp: F F F F F F G.warp",
      "weft: LEFT * Z is 1 | здесь Z = 1",
      "row:  F F F F F F G.row",
    )],
    options: scene(90, ours(2, 4, "S", 92)),
    speed: 8,
    claims: {
      "Z decides the direction, and both trades are there": (run) =>
        [...new Set(run.result(60).robots.map(({ registers, facing }) => registers[2] + facing))]
          .join() === "1E,0S",
    },
  },
};
