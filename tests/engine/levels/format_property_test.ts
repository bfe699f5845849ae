import assert from "node:assert/strict";
import * as fc from "fast-check";
import { allWording } from "../../../cli/diagnostics.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { finish } from "../../../engine/job.ts";
import {
  decodeLevelLink,
  encodeLevelLink,
  parseLevelFile,
  printLevelFile,
  readLevel,
} from "../../../engine/levels/format.ts";
import { checkLevel, gradeProgram } from "../../../engine/levels/grade.ts";
import { neededTrials } from "../../../engine/levels/level.ts";
import { levelWording } from "../../../features/levels/diagnostics.ts";
import { checkProperty } from "../../support/property.ts";
import { SAMPLES } from "./support.ts";

const PROGRAMS = { autowar: "F A", snakes: "", mk61: "Fx² С/П" };

const plain = (value) => JSON.parse(JSON.stringify(value ?? null));

function pathsIn(value, path = []) {
  const parts = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [path, ...parts.flatMap(([key, part]) => pathsIn(part, [...path, key]))];
}

function changed(value, [key, ...rest], change) {
  if (key === undefined) return change(value);
  return Object.assign(structuredClone(value), { [key]: changed(value[key], rest, change) });
}

const word = fc.constantFrom(
  ...["", "__proto__", "constructor", "game", "programs", "goal", "ticks", "cells", "robots", "Y"],
  ...["autowar", "snakes", "mk61", "win", "reach", "founderEnergy", "ring", "enemies", "ever"],
  ...["F", "К", "x→П", "БП", "FПРГ", "ПП", "1\u20282", "\u0085", "\u200B", "0 F1/x", "ШГ← С/П"],
);
const oddity = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -2, max: 45 }),
  fc.constantFrom(undefined, 0, 2 ** 32, 0.5, [], {}),
  word,
);

/** A part is replaced, dropped, given another field, or changed for one of its own type. */
const change = fc.oneof(
  oddity.map((by) => () => by),
  fc.tuple(word, oddity).map(([key, by]) => (part) => ({ ...part, [key]: by })),
  fc.tuple(fc.nat(12), word).map(([number, text]) => (part) => {
    if (Array.isArray(part)) return number % 2 ? part.slice(1) : [...part, ...part];
    return { number, string: text }[typeof part] ?? {};
  }),
);

const mutated = fc.tuple(
  fc.constantFrom(...Object.values(SAMPLES)),
  fc.array(fc.tuple(fc.nat(), change), { minLength: 1, maxLength: 2 }),
).map(([sample, changes]) =>
  changes.reduce((level, [place, change]) => {
    const paths = pathsIn(level);
    return plain(changed(level, paths[place % paths.length], change));
  }, sample)
);

function assertWorded({ diagnostics: [problem] }) {
  for (const { code } of [problem, problem.cause ?? problem]) {
    assert.ok(code in allWording || code in levelWording, code);
  }
}

Deno.test("a changed level is refused in words, or else it travels whole and can be graded", () => {
  const graded = new Set();
  checkProperty(
    fc.property(mutated, (data) => {
      const read = readLevel(data);
      const checked = read.ok ? checkLevel(read.value) : read;
      if (!checked.ok) return assertWorded(checked);

      const level = checked.value;
      assert.deepEqual(unwrap(parseLevelFile(printLevelFile(level))), level);
      assert.deepEqual(unwrap(decodeLevelLink(encodeLevelLink(level))), level);

      const grade = unwrap(finish(gradeProgram(level, PROGRAMS[level.game])));
      assert.deepEqual(plain(grade), grade);
      assert.equal(grade.trials.length, level.trials.length);
      const isEnough = grade.trials.filter(({ missed }) => !missed).length >= neededTrials(level);
      assert.equal(grade.passed, isEnough && grade.size <= (level.cap ?? Infinity));
      assert.equal(grade.stars.includes("solved"), grade.passed);
      graded.add(level.game);
    }),
    2000,
  );
  assert.deepEqual(graded, new Set(Object.keys(SAMPLES)));
});

Deno.test("a file with a piece cut out or put in gives a level, or an error in words", () => {
  const file = fc.constantFrom(...Object.values(SAMPLES).map(printLevelFile));
  const piece = fc.oneof(fc.string({ unit: "binary", maxLength: 4 }), fc.constantFrom(...'{}[],"'));
  checkProperty(
    fc.property(file, fc.nat(), fc.nat(40), piece, (file, place, cut, piece) => {
      const from = place % file.length;
      const read = parseLevelFile(file.slice(0, from) + piece + file.slice(from + cut));
      if (!read.ok) assertWorded(read);
    }),
    500,
  );
});
