// Every expected figure is worked out from the rules in docs/autowar.md, snakes.md and mk61.md.
import assert from "node:assert/strict";
import { BATTLE_DESCRIPTORS } from "../../../engine/descriptors.ts";
import { error, unwrap } from "../../../engine/diagnostic.ts";
import { readLevel } from "../../../engine/levels/format.ts";
import { gradeProgram, GradingSession } from "../../../engine/levels/grade.ts";
import { COMMON_MEASURES } from "../../../engine/levels/level.ts";
import { grade, WORDS } from "./support.ts";

const passed = (time, end) => ({ missed: null, time, end });
const missed = (measure, tick, values) => ({
  missed: error(`goal.${measure}`, { tick, ...values }),
  time: tick,
  end: tick,
});
const firstTrial = (level, text) => unwrap(grade(level, text)).trials[0];

const robot = (x, y, more) => ({ team: 0, x, y, facing: "E", ...more });

/** Five ticks on a 10×10 field. Unless given, there is one robot at (2, 2), facing east. */
function autowar(goal, { robots = [robot(2, 2)], ...more } = {}) {
  const enemies = Math.max(...robots.map(({ team }) => team));
  const opponents = Array(enemies).fill({ name: "Post", text: "P" });
  const options = { size: 10, ticks: 5 };
  return { game: "autowar", ...WORDS, opponents, options, trials: [{ robots }], goal, ...more };
}

const PAIR = [robot(2, 2), robot(2, 4, { energy: 30 })];
const BEHIND_ENEMY = [robot(2, 2), robot(3, 2, { team: 1, energy: 40 })];
const DYING_FOUNDER = [robot(2, 2, { energy: 2 }), robot(2, 4)];

// deno-fmt-ignore
const AUTOWAR_MEASURES = [
  ["F moves a cell a tick", { measure: "reach", cells: [[7, 2]] }, undefined, "F", passed(5, 5)],
  ["P stays put", { measure: "reach", cells: [[7, 2]] }, undefined, "P", missed("reach", 5, { found: 0, least: 1 })],
  ["only the founder counts", { measure: "reach", cells: [[7, 4]] }, PAIR, "F", missed("reach", 5, { found: 0, least: 1 })],
  ["a dead founder is nowhere", { measure: "reach", cells: [[2, 2], [2, 4]] }, DYING_FOUNDER, "A", missed("reach", 5, { found: 0, least: 1 })],
  ["every own robot counts", { measure: "cover", least: 2, cells: [[7, 2], [7, 4]] }, PAIR, "F", passed(5, 5)],
  ["enemies do not count", { measure: "cover", least: 2, cells: [[2, 2], [3, 2]] }, BEHIND_ENEMY, "P", missed("cover", 5, { found: 1, least: 2 })],
  ["two robots gain 4 a tick from 80", { measure: "energy", least: 92 }, PAIR, "P", passed(3, 5)],
  ["the enemy's is left out", { measure: "energy", least: 61 }, BEHIND_ENEMY, "P", missed("energy", 5, { found: 60, least: 61 })],
  ["the founder gains 2 a tick from 50", { measure: "founderEnergy", most: 59 }, PAIR, "P", missed("founderEnergy", 5, { found: 60, most: 59 })],
  ["a dead founder has none", { measure: "founderEnergy", most: 0 }, DYING_FOUNDER, "A", passed(1, 5)],
  ["a child fills up from 196 in two ticks", { measure: "fullChildren" }, [robot(2, 2), robot(2, 4, { energy: 196 })], "P", passed(2, 5)],
  ["the founder is no child", { measure: "fullChildren" }, [robot(2, 2, { energy: 200 })], "P", missed("fullChildren", 5, { found: 0, least: 1 })],
  ["a robot with 94 divides on its third step", { measure: "own", least: 2 }, [robot(2, 2, { energy: 94 })], "F", passed(3, 5)],
  ["40 energy, regaining 2 a tick, lasts three bites from behind", { measure: "enemies", most: 0 }, BEHIND_ENEMY, "A", passed(3, 3)],
  ["all other teams are added up", { measure: "enemies", most: 1 }, [...BEHIND_ENEMY, robot(5, 5, { team: 2 })], "P", missed("enemies", 5, { found: 2, most: 1 })],
  ["more energy leads", { measure: "win" }, BEHIND_ENEMY, "P", passed(1, 5)],
  ["a draw is no win", { measure: "win" }, [robot(2, 2), robot(5, 5, { team: 1 })], "P", missed("win", 5, { found: 0, least: 1 })],
  ["6 energy lasts three bites at nothing", { measure: "ticks", least: 5 }, [robot(2, 2, { energy: 6 })], "A", missed("ticks", 3, { found: 3, least: 5 })],
];

for (const [name, requirement, robots, text, expected] of AUTOWAR_MEASURES) {
  Deno.test(`AutoWar's ${requirement.measure}: ${name}`, () => {
    assert.deepEqual(firstTrial(autowar([requirement], { robots }), text), expected);
  });
}

/** A snake whose one card has these cells down its middle column. */
const snake = (column) =>
  ["card and", ...[...column].map((cell) => `. . . ${cell} . . .`)].join("\n");
const STRAIGHT = snake("...@b..");
const BITE = snake("..T@...");
const TWO_FREE = snake(".__@...");

const EASTWARD = [[2, 2], [1, 2], [0, 2]];
const RING = [[[2, 1], [2, 0], [1, 0], [0, 0]], [[0, 1], [0, 2], [1, 2], [2, 2]]];
const STUCK = [[0, 0], [1, 0], [1, 1], [0, 1], [0, 2]];

// deno-fmt-ignore
const SNAKES_MEASURES = [
  ["the head arrives", { measure: "reach", cells: [[5, 2]] }, [EASTWARD], STRAIGHT, 3, passed(3, 3)],
  ["the body does not count", { measure: "reach", cells: [[4, 2]] }, [EASTWARD], STRAIGHT, 3, missed("reach", 3, { found: 0, least: 1 })],
  ["a snake that was eaten whole is nowhere", { measure: "reach", cells: [[3, 2]] }, [[[3, 2]], EASTWARD], "", 3, missed("reach", 1, { found: 0, least: 1 })],
  ["every own cell counts", { measure: "cover", least: 3, cells: [[3, 2], [4, 2], [5, 2]] }, [EASTWARD], STRAIGHT, 3, passed(3, 3)],
  ["a scrap does not count", { measure: "cover", most: 0, cells: [[3, 2], [6, 6]] }, [EASTWARD, [[6, 6]]], STRAIGHT, 3, missed("cover", 3, { found: 1, most: 0 })],
  ["both keep biting", { measure: "ring", most: 0 }, RING, BITE, 3, missed("ring", 3, { found: 1, most: 0 })],
  ["the player turns away", { measure: "ring", most: 0 }, RING, TWO_FREE, 1, passed(1, 1)],
  ["being at a tail is not enough", { measure: "ring" }, [EASTWARD, [[4, 2]]], STRAIGHT, 1, missed("ring", 1, { found: 0, least: 1 })],
  ["a bite adds a cell", { measure: "own", least: 4 }, [EASTWARD, [[4, 2]], [[6, 6]]], STRAIGHT, 3, passed(2, 3)],
  ["the last scrap ends the round", { measure: "enemies", most: 0 }, [EASTWARD, [[3, 2]], [[4, 2]]], STRAIGHT, 3, passed(2, 2)],
  ["the longer leads", { measure: "win" }, [EASTWARD, [[6, 6]]], STRAIGHT, 3, passed(1, 3)],
  ["a draw is no win", { measure: "win" }, RING, BITE, 3, missed("win", 3, { found: 0, least: 1 })],
  ["a round ends when nobody moves", { measure: "ticks", least: 3 }, [STUCK], "", 3, missed("ticks", 1, { found: 1, least: 3 })],
];

for (const [name, requirement, snakes, text, ticks, expected] of SNAKES_MEASURES) {
  Deno.test(`the snakes' ${requirement.measure}: ${name}`, () => {
    const opponents = snakes.slice(1).map(() => ({ name: "Biter", text: BITE }));
    const trials = [{ size: 8, ticks, snakes }];
    const level = { game: "snakes", ...WORDS, opponents, trials, goal: [requirement] };
    assert.deepEqual(firstTrial(level, text), expected);
  });
}

Deno.test("the tables above have every measure of both games", () => {
  for (const [game, rows] of [["autowar", AUTOWAR_MEASURES], ["snakes", SNAKES_MEASURES]]) {
    assert.deepEqual(
      new Set(rows.map(([, { measure }]) => measure)),
      new Set([...COMMON_MEASURES, ...BATTLE_DESCRIPTORS[game].measures]),
    );
  }
});

/** The walker is at x = 2 + tick, with energy 50 + 2 × tick. */
const at = (...columns) => ({ measure: "reach", cells: columns.map((x) => [x, 2]) });
const hazard = (x, always) => ({ measure: "cover", most: 0, cells: [[x, 2]], always });

// deno-fmt-ignore
const TIMING = [
  ["at the end, passing through is not enough", "end", [at(4)], missed("reach", 5, { found: 0, least: 1 })],
  ["on any tick, the trial stops at the first", "ever", [at(4, 6)], passed(2, 2)],
  ["on any tick, a miss is told at the end", "ever", [at(9)], missed("reach", 5, { found: 0, least: 1 })],
  ["the start is not a tick", "ever", [at(2)], missed("reach", 5, { found: 0, least: 1 })],
  ["time runs from when the goal last began to hold", "end", [at(3, 6, 7)], passed(4, 5)],
  ["all requirements must hold on the same tick", "ever", [at(3, 6), { measure: "energy", least: 54 }], passed(4, 4)],
  ["the first unmet requirement is named", "end", [at(7), { measure: "own", least: 2 }, at(9)], missed("own", 5, { found: 1, least: 2 })],
  ["both bounds are included", "ever", [{ measure: "energy", least: 56, most: 56 }], passed(3, 3)],
  ["a hazard may be crossed", "end", [hazard(4, false)], passed(3, 5)],
  ["always: the trial fails at once", "end", [hazard(4, true)], missed("cover", 2, { found: 1, most: 0 })],
  ["always: it is named before what is merely unmet", "ever", [at(6), hazard(4, true)], missed("cover", 2, { found: 1, most: 0 })],
  ["always: it outweighs a goal reached on the same tick", "ever", [at(4), hazard(4, true)], missed("cover", 2, { found: 1, most: 0 })],
  ["always: it ends with the trial", "ever", [at(3), hazard(4, true)], passed(1, 1)],
];

for (const [name, when, goal, expected] of TIMING) {
  Deno.test(`a goal: ${name}`, () => {
    assert.deepEqual(firstTrial(autowar(goal, { when }), "F"), expected);
  });
}

Deno.test("a trial's own goal adds to the level's, and its options replace the level's", () => {
  const robots = [robot(2, 2)];
  const trials = [
    { robots, goal: [at(7)] },
    { robots, goal: [at(9)], ticks: 6 },
    { robots, goal: [at(8)], ticks: 6 },
    { robots, ticks: 1 },
  ];
  const level = autowar([{ measure: "energy", most: 60 }], { trials });
  assert.deepEqual(unwrap(grade(level, "F")).trials, [
    passed(5, 5),
    missed("reach", 6, { found: 0, least: 1 }),
    missed("energy", 6, { found: 62, most: 60 }),
    passed(1, 1),
  ]);
});

/** A walker passes three trials, in 4, 1 and 2 ticks, and fails the fourth. */
function race(more) {
  const trials = [6, 3, 4, 9].map((x) => ({ robots: [robot(2, 2)], goal: [at(x)] }));
  return autowar([], { trials, when: "ever", ...more });
}

// deno-fmt-ignore
const VERDICTS = [
  ["every trial is needed unless the level says otherwise", {}, false, null, []],
  ["too few trials earn no star", { needed: 4, small: 9, quick: 9 }, false, null, []],
  ["time is that of the slowest trial needed", { needed: 3 }, true, 4, ["solved"]],
  ["the quickest trials are the ones that count", { needed: 2 }, true, 2, ["solved"]],
  ["a program may fill the cap", { needed: 1, cap: 2 }, true, 1, ["solved"]],
  ["one over the cap earns no star", { needed: 1, cap: 1, small: 9, quick: 9 }, false, 1, []],
  ["both stars include their figure", { needed: 3, small: 2, quick: 4 }, true, 4, ["solved", "small", "quick"]],
  ["small but slow", { needed: 3, small: 2, quick: 3 }, true, 4, ["solved", "small"]],
  ["quick but large", { needed: 3, small: 1, quick: 4 }, true, 4, ["solved", "quick"]],
  ["a star that the level lacks is not given", { needed: 3, quick: 9 }, true, 4, ["solved", "quick"]],
];

for (const [name, more, passed, time, stars] of VERDICTS) {
  Deno.test(`a verdict: ${name}`, () => {
    const { trials, ...verdict } = unwrap(grade(race(more), "F F * two commands"));
    assert.deepEqual(verdict, { passed, stars, size: 2, time });
    assert.equal(trials.length, 4);
  });
}

const calculator = (...trials) => ({ game: "mk61", ...WORDS, trials });
const SQUARE = { keys: "3 В/О С/П", X: "9" };

Deno.test("a calculator level is played by its own rules, and by version 1 if it names none", () => {
  const level = calculator([{ keys: "В/О С/П", X: "0.404067" }]);
  const passes = (more) => unwrap(grade({ ...level, ...more }, "КСЧ С/П")).passed;
  assert.deepEqual([{}, { rules: 1 }, { rules: 2 }].map(passes), [false, false, true]);
});

Deno.test("size is in cards that are switched on, or in the calculator's steps", () => {
  const level = { game: "snakes", ...WORDS, trials: [{ ticks: 1 }], goal: [{ measure: "own" }] };
  const text = [BITE, STRAIGHT.replace("and", "and (off)"), TWO_FREE].join("\n");
  assert.equal(unwrap(grade(level, text)).size, 2);
  assert.equal(unwrap(grade(calculator([SQUARE]), "БП go\ngo: Fx² С/П")).size, 4);
});

Deno.test("a text with mistakes gives its own diagnostics, and no grade", () => {
  const read = grade(race(), "F G.nowhere");
  assert.equal(read.ok, false);
  assert.deepEqual(read.diagnostics.map(({ code }) => code), ["autowar.undefined-label"]);
  const { ok, diagnostics: [{ span }] } = grade(calculator([SQUARE]), "Fx² banana");
  assert.deepEqual([ok, span], [false, { from: 4, to: 10 }]);
});

const wrong = (keys, name, wanted, found) => error("goal.value", { keys, name, wanted, found });
const ZERO = "0 В/О С/П";
const COUNTDOWN = "x→П0\nnext: FL0 next С/П";

// deno-fmt-ignore
const KEY_TRIALS = [
  ["a right answer", "Fx² С/П", [SQUARE], null, 2, 0],
  ["a wrong answer stops at its line", "В↑ 3 × С/П", [SQUARE, { keys: "4 В/О С/П", X: "16" }, SQUARE], wrong("4 В/О С/П", "X", "16", "12"), 4, 1],
  ["every value of a line is checked", "Fx² С/П", [{ ...SQUARE, R1: "9" }], wrong(SQUARE.keys, "R1", "9", "0"), 2, 0],
  ["the stack, X1, the display and the counter can be asked for", "В↑ Fx² С/П", [{ ...SQUARE, Y: "3", X1: "3", display: "9.", counter: "03" }], null, 3, 0],
  ["a line may only prepare the next", "П→x1 × С/П", [{ keys: "3 x→П1" }, SQUARE], null, 3, 1],
  ["an error fails, even with the wanted X", "F1/x С/П", [{ keys: ZERO, X: "0" }], error("goal.error", { keys: ZERO }), 1, 0],
  ["an error may be asked for", "F1/x С/П", [{ keys: ZERO, display: "EГГ0Г" }], null, 1, 0],
  ["an endless run is given up", "stay: БП stay", [SQUARE, SQUARE], error("goal.endless", { keys: SQUARE.keys }), 10_000, 0],
  ["time is the longest run, not the sum", COUNTDOWN, [2, 7, 3].map((n) => ({ keys: `${n} В/О С/П`, X: `${n}` })), null, 9, 2],
];

for (const [name, text, lines, missed, time, end] of KEY_TRIALS) {
  Deno.test(`the calculator: ${name}`, () => {
    assert.deepEqual(firstTrial(calculator(lines), text), { missed, time, end });
  });
}

Deno.test("the calculator keeps its registers between lines, and forgets them between trials", () => {
  const lines = [{ keys: "3 В/О С/П", X: "3" }, { keys: "4 В/О С/П", X: "7" }];
  const level = { ...calculator(lines, lines), small: 3, quick: 4 };
  const { stars, time } = unwrap(grade(level, "П→x1 + x→П1 С/П"));
  assert.deepEqual({ stars, time }, { stars: ["solved", "quick"], time: 4 });
});

const LONG = {
  game: "autowar",
  ...WORDS,
  options: { ticks: 1000 },
  trials: [{ seed: 1 }, { seed: 2 }],
  goal: [{ measure: "own" }],
};
const SWARM = "F F F W";

Deno.test("a long trial is cut into slices, and progress never goes back", () => {
  const progress = [...gradeProgram(unwrap(readLevel(LONG)), SWARM)];
  assert.deepEqual([...new Set(progress)], [0, 0.5]);
  assert.ok(progress.length > 2);
});

Deno.test("a session gives the same grade in slices, and a later grading drops an earlier", () => {
  let now = 0;
  const session = new GradingSession(() => now += 100);
  const level = unwrap(readLevel(LONG));
  const earlier = session.grade(level, "P");
  let slice = session.grade(level, SWARM);
  assert.deepEqual(session.resume(earlier.job), { state: "dropped" });
  assert.equal(slice.state, "working");
  while (slice.state === "working") slice = session.resume(slice.job);
  assert.deepEqual(slice.value, grade(LONG, SWARM));
});
