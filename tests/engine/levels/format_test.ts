import assert from "node:assert/strict";
import { error, unwrap } from "../../../engine/diagnostic.ts";
import {
  decodeLevelLink,
  encodeLevelLink,
  LEVEL_LIMITS,
  levelChecksum,
  looksLikeLevelFile,
  parseLevelFile,
  printLevelFile,
  readLevel,
} from "../../../engine/levels/format.ts";
import { checkLevel } from "../../../engine/levels/grade.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { encodeLinkData } from "../../../engine/links/codec.ts";
import { decodeLink, encodeLink, findLinks } from "../../../engine/links/mod.ts";
import { SAMPLES, WORDS } from "./support.ts";

const { autowar, snakes, mk61 } = SAMPLES;
const OWN = { measure: "own" };
const LINE = { keys: "1", X: "1" };

function problemOf(parsed) {
  assert.equal(parsed.ok, false, "it was accepted");
  return parsed.diagnostics[0];
}

for (const level of Object.values(SAMPLES)) {
  Deno.test(`a level of ${level.game} comes back whole from its file and from its link`, () => {
    assert.deepEqual(unwrap(checkLevel(unwrap(readLevel(level)))), level);
    for (
      const read of [parseLevelFile(printLevelFile(level)), decodeLevelLink(encodeLevelLink(level))]
    ) {
      assert.deepEqual(unwrap(read), level);
      assert.equal(levelChecksum(read.value), levelChecksum(level));
    }
  });
}

Deno.test("what a level leaves out gets its default", () => {
  const battle = { game: "snakes", ...WORDS, trials: [{ goal: [OWN] }] };
  const defaults = { hints: [], start: "" };
  assert.deepEqual(unwrap(readLevel(battle)), {
    ...battle,
    ...defaults,
    opponents: [],
    options: {},
    goal: [],
    when: "end",
  });
  const calculator = { game: "mk61", ...WORDS, trials: [[LINE]] };
  assert.deepEqual(unwrap(readLevel(calculator)), { ...calculator, ...defaults });
});

Deno.test("a checksum ignores the order of fields, and notices a change deep inside", () => {
  const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());
  const sum = levelChecksum(snakes);
  assert.equal(levelChecksum(reversed({ ...snakes, options: reversed(snakes.options) })), sum);
  assert.notEqual(levelChecksum({ ...snakes, trials: snakes.trials.with(1, { seed: 2 }) }), sum);
  assert.notEqual(levelChecksum({ ...snakes, trials: snakes.trials.toReversed() }), sum);
});

const letters = (length) => "a".repeat(length);
const copies = (length, item) => Array(length).fill(item);

/** The field that is named, the most that it takes, and a level with so much of it. */
// deno-fmt-ignore
const FIELD_LIMITS = [
  ["title", 80, (n) => ({ ...mk61, title: letters(n) })],
  ["task", 600, (n) => ({ ...mk61, task: letters(n) })],
  ["hints", 5, (n) => ({ ...mk61, hints: copies(n, "") })],
  ["hints.0", 600, (n) => ({ ...mk61, hints: [letters(n)] })],
  ["tools", 40, (n) => ({ ...mk61, tools: copies(n, "+") })],
  ["tools.0", 80, (n) => ({ ...mk61, tools: [letters(n)] })],
  ["cap", 1_000_000, (cap) => ({ ...mk61, cap })],
  ["small", 1_000_000, (small) => ({ ...mk61, small })],
  ["quick", 1_000_000, (quick) => ({ ...mk61, quick })],
  ["trials", 50, (n) => ({ ...mk61, trials: copies(n, [LINE]) })],
  ["trials.0", 500, (n) => ({ ...mk61, trials: [copies(n, LINE)] })],
  ["trials.0.0.keys", 600, (n) => ({ ...mk61, trials: [[{ ...LINE, keys: "1".repeat(n) }]] })],
  ["trials.0.0.X", 80, (n) => ({ ...mk61, trials: [[{ ...LINE, X: "1".repeat(n) }]] })],
  ["trials", 50, (n) => ({ ...autowar, trials: copies(n, {}) })],
  ["opponents", 3, (n) => ({ ...autowar, opponents: copies(n, { name: "", text: "P" }) })],
  ["opponents.0.name", 80, (n) => ({ ...autowar, opponents: [{ name: letters(n), text: "P" }] })],
  ["goal", 8, (n) => ({ ...autowar, goal: copies(n, OWN) })],
  ["trials.0.goal", 8, (n) => ({ ...autowar, trials: [{ goal: copies(n, OWN) }] })],
  ["goal.0.cells", 2000, (n) => ({ ...autowar, goal: [{ measure: "cover", cells: copies(n, [1, 1]) }] })],
  ["speed", 1000, (speed) => ({ ...autowar, speed })],
];

for (const [field, most, levelWith] of FIELD_LIMITS) {
  Deno.test(`${levelWith(1).game}: ${field} goes up to ${most}, and the error names that`, () => {
    unwrap(readLevel(levelWith(most)));
    const { values } = problemOf(readLevel(levelWith(most + 1)));
    assert.equal(values.field, field);
    assert.match(values.expected, new RegExp(`…${most}$`));
  });
}

Deno.test("ticks are limited over all trials, whether a trial, the level or the game sets them", () => {
  const limit = LEVEL_LIMITS.ticks;
  const withTicks = (ticks) => ({ ...autowar, trials: [{ ticks }, {}] });
  unwrap(readLevel(withTicks(limit - 5)));
  assert.deepEqual(
    problemOf(readLevel(withTicks(limit - 4))),
    error("level.too-many-ticks", { ticks: limit + 1, limit }),
  );
  // AutoWar's default is 2,000.
  assert.equal(
    problemOf(readLevel({ ...withTicks(limit), options: {} })).values.ticks,
    limit + 2000,
  );
});

Deno.test("lines of keys are limited over all trials", () => {
  const withLines = (more) => ({ ...mk61, trials: [copies(250, LINE), copies(more, LINE)] });
  unwrap(readLevel(withLines(250)));
  assert.deepEqual(
    problemOf(readLevel(withLines(251))),
    error("level.too-many-lines", { lines: 501, limit: 500 }),
  );
});

Deno.test("the starting text and each opponent are limited as any program is", () => {
  const places = [
    (text) => ({ ...mk61, start: text }),
    (text) => ({ ...snakes, opponents: [...snakes.opponents, { name: "", text }] }),
  ];
  for (const levelWith of places) {
    unwrap(readLevel(levelWith(letters(LIMITS.programBytes))));
    const { code } = problemOf(readLevel(levelWith(letters(LIMITS.programBytes + 1))));
    assert.equal(code, "limit.program-size");
  }
});

// deno-fmt-ignore
const REFUSED = [
  ["no object", null, "shape.not-an-object", {}],
  ["an unknown game", { ...mk61, game: "chess" }, "shape.wrong-value", { field: "game" }],
  ["no title", { ...mk61, title: undefined }, "shape.missing", { field: "title" }],
  ["an unknown field", { ...mk61, opponents: [] }, "shape.unknown-field", { field: "opponents" }],
  ["no trials", { ...snakes, trials: [] }, "shape.wrong-length", { field: "trials" }],
  ["no trial needed", { ...mk61, needed: 0 }, "shape.wrong-value", { field: "needed" }],
  ["a fractional cap", { ...mk61, cap: 1.5 }, "shape.wrong-value", { field: "cap" }],
  ["ticks below zero", { ...snakes, options: { ticks: -1 } }, "shape.wrong-value", { field: "options.ticks" }],
  ["the other game's measure", { ...snakes, goal: [{ measure: "energy" }] }, "shape.wrong-value", { field: "goal.0.measure" }],
  ["an unknown moment", { ...snakes, when: "start" }, "shape.wrong-value", { field: "when" }],
  ["a blank line of keys", { ...mk61, trials: [[{ ...LINE, keys: " " }]] }, "shape.wrong-value", { field: "trials.0.0.keys" }],
  ["two lines of keys in one", { ...mk61, trials: [[{ ...LINE, keys: "1\n2" }]] }, "shape.wrong-value", { field: "trials.0.0.keys" }],
  ["an unknown register", { ...mk61, trials: [[{ ...LINE, Rf: "1" }]] }, "shape.unknown-field", { field: "trials.0.0.Rf" }],
  ["more trials needed than there are", { ...mk61, needed: 3 }, "level.too-few-trials", { needed: 3, trials: 2 }],
  ["a battle with no goal", { ...autowar, goal: [] }, "level.no-goal", { trial: 2 }],
  ["keys with no answer", { ...mk61, trials: [[LINE], [{ keys: "1" }]] }, "level.no-goal", { trial: 2 }],
];

for (const [name, data, code, values] of REFUSED) {
  Deno.test(`a level is refused for ${name}`, () => {
    const problem = problemOf(readLevel(data));
    assert.equal(problem.code, code);
    assert.deepEqual({ ...problem.values, ...values }, problem.values);
  });
}

const FILE = printLevelFile(autowar);
const RECORD = JSON.parse(FILE);

Deno.test("a file names its format and version, and may have words around it", () => {
  assert.deepEqual(RECORD, { format: "poligon-level", version: 1, ...autowar });
  assert.deepEqual(unwrap(parseLevelFile(`\uFEFFFor Monday:\r\n${FILE}Good luck!`)), autowar);
});

Deno.test("a file that is cut short still looks like a level, and a bot does not", () => {
  const half = FILE.slice(0, FILE.length / 2);
  assert.deepEqual([FILE, half, "F F L"].map(looksLikeLevelFile), [true, true, false]);
  assert.equal(problemOf(parseLevelFile(half)).code, "shape.not-json");
});

// deno-fmt-ignore
const BAD_RECORDS = [
  ["another format", { ...RECORD, format: "poligon-backup" }, "level.not-a-level"],
  ["a level inside something else", { inner: RECORD }, "level.not-a-level"],
  ["no version", { ...RECORD, version: undefined }, "shape.missing"],
  ["a version that never was", { ...RECORD, version: 0 }, "shape.wrong-value"],
  ["a later version, whatever it holds", { ...RECORD, version: 2, trials: "new" }, "level.newer"],
  ["a fault in the level", { ...RECORD, needed: 3 }, "level.too-few-trials"],
];

for (const [name, record, code] of BAD_RECORDS) {
  Deno.test(`a file and a link are refused alike for ${name}`, () => {
    assert.equal(problemOf(parseLevelFile(JSON.stringify(record))).code, code);
    const link = encodeLinkData({ kind: "level", level: record });
    assert.equal(problemOf(decodeLevelLink(link)).code, code);
  });
}

const BOT = { kind: "program", game: "autowar", name: "Walker", text: "F" };
const BOT_LINK = `https://example.org/en/autowar#${encodeLink(BOT)}`;
const linkTo = (level) =>
  `https://example.org/en/play/${level.game}/homework#${encodeLevelLink(level)}`;

Deno.test("the first level in a chat is found past links to bots, whole or cut off", () => {
  const chat = [BOT_LINK, BOT_LINK.slice(0, -12), linkTo(snakes), linkTo(mk61), BOT_LINK].join(
    "\nPupil 1: ",
  );
  assert.deepEqual(unwrap(decodeLevelLink(chat)), snakes);
});

Deno.test("a text with no level's link says why", () => {
  const link = linkTo(mk61);
  const texts = {
    "link.missing": "See you on Monday",
    "level.not-a-level": BOT_LINK,
    "link.cut-off": `${BOT_LINK} ${link.slice(0, -20)}`,
    "link.damaged": link.replace("#pg1.", "#pg1.A"),
    "link.newer": link.replace("#pg1.", "#pg2."),
    "link.too-large": encodeLevelLink({ ...mk61, start: letters(LIMITS.linkBytes) }),
  };
  for (const [code, text] of Object.entries(texts)) {
    assert.equal(problemOf(decodeLevelLink(text)).code, code);
  }
});

Deno.test("where a bot is expected, a level's link is named as one, and hides no bot", () => {
  assert.equal(problemOf(decodeLink(linkTo(mk61))).code, "link.level");
  const [level, bot] = findLinks(`${linkTo(mk61)} ${BOT_LINK}`);
  assert.equal(problemOf(level).code, "link.level");
  assert.deepEqual(unwrap(bot), BOT);
});

const second = (level, trial) => ({ ...level, trials: level.trials.with(1, trial) });

// deno-fmt-ignore
const UNPLAYABLE = [
  ["an unknown option", second(autowar, { weather: "rain" }), 2, "shape.unknown-field"],
  ["a field of no known size", { ...autowar, options: { size: 11 } }, 1, "shape.wrong-value"],
  ["a robot off the field", second(autowar, { robots: [{ team: 0, x: 10, y: 0, facing: "N" }] }), 2, "autowar.robot-off-field"],
  ["an opponent with a mistake", { ...autowar, opponents: [{ name: "", text: "G.nowhere" }] }, 1, "scenario.bad-program"],
  ["an opponent with no snake", second(snakes, { snakes: [[[1, 1], [1, 2]]] }), 2, "snakes.snake-count"],
  ["an unknown key", second(mk61, [{ ...LINE, keys: "1 banana" }]), 2, "mk61.unknown-key"],
  ["too many keys", second(mk61, copies(9, { ...LINE, keys: "1".repeat(600) })), 2, "mk61.too-many-keys"],
];

for (const [name, data, trial, cause] of UNPLAYABLE) {
  Deno.test(`checkLevel names the trial and the cause for ${name}`, () => {
    const problem = problemOf(checkLevel(unwrap(readLevel(data))));
    assert.deepEqual([problem.code, problem.values, problem.cause.code], ["level.bad-trial", {
      trial,
    }, cause]);
  });
}

Deno.test("a starting text may have mistakes for the player to mend", () => {
  for (const level of Object.values(SAMPLES)) {
    assert.ok(checkLevel(unwrap(readLevel({ ...level, start: "banana?" }))).ok, level.game);
  }
});
