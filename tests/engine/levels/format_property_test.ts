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
import { damagedData, damagedText, plain } from "../../support/damage.ts";
import { checkProperty } from "../../support/property.ts";
import { SAMPLES } from "./support.ts";

const PROGRAMS = { autowar: "F A", snakes: "", mk61: "Fx² С/П" };

const mutated = damagedData(Object.values(SAMPLES), [
  ...["game", "programs", "goal", "ticks", "cells", "robots", "Y"],
  ...["autowar", "snakes", "mk61", "win", "reach", "founderEnergy", "ring", "enemies", "ever"],
  ...["F", "К", "x→П", "БП", "FПРГ", "ПП", "1\u20282", "\u0085", "\u200B", "0 F1/x", "ШГ← С/П"],
]);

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
  const files = damagedText(Object.values(SAMPLES).map(printLevelFile), [...'{}[],"']);
  checkProperty(
    fc.property(files, (file) => {
      const read = parseLevelFile(file);
      if (!read.ok) assertWorded(read);
    }),
    500,
  );
});
