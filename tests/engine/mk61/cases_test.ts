import assert from "node:assert/strict";
import { runMk61Scenario } from "../../../engine/mk61/scenario.ts";
import { sharedText, testWithShared } from "../../support/shared.ts";
import { assertCase, ownCases, parseCases } from "./cases.ts";

const FILES = [
  "arithmetic",
  "functions",
  "logic",
  "control",
  "entry",
  "opcodes",
  "programs",
  "own_sea_battle",
];

const VERSIONS = [1, 2];

const withLevel = (cases, wanted) => cases.filter(({ level }) => level === wanted);
const notesOf = (recorded) => runMk61Scenario(recorded).diagnostics.map(({ code }) => code);

function assertCore(cases, versions = VERSIONS) {
  const core = withLevel(cases, "core");
  assert.ok(core.length > 0);
  for (const recorded of versions.flatMap((rules) => core.map((one) => ({ ...one, rules })))) {
    assertCase(recorded);
    // The rule for hex dividends is only approximate.
    const notes = recorded.group === "hex/divide-y" ? ["mk61.unspecified.hex-digits"] : [];
    assert.deepEqual(notesOf(recorded), notes, recorded.id);
  }
}

/** Every case must match or give a note. Returns how many match. */
function countMatches(cases, rules) {
  return cases.filter((one) => {
    const recorded = { ...one, rules };
    try {
      assertCase(recorded);
      return true;
    } catch {
      assert.match(notesOf(recorded).join(), /^mk61\.unspecified\./, `${one.id}, rules ${rules}`);
      return false;
    }
  }).length;
}

for (const name of FILES) {
  Deno.test(`core cases match the microcode under both rules: ${name}`, () =>
    assertCore(ownCases(name)));
}

for (const name of ["sea-battle", "sea-battle-trace"]) {
  testWithShared(`the published Sea Battle matches the microcode: ${name}`, () => {
    assertCore(parseCases(sharedText(`mk61/${name}.jsonl`)));
  });
}

Deno.test("the core cases of rules 2 match the microcode, and rules 1 give a note on each", () => {
  const core = withLevel(ownCases("undocumented"), "core");
  assertCore(core, [2]);
  assert.deepEqual([core.length, countMatches(core, 1)], [145, 8]);
  for (const one of core) assert.notDeepEqual(notesOf({ ...one, rules: 1 }), [], one.id);
});

Deno.test("every extra case of rules 1 gives a note there, and matches or gives one under rules 2", () => {
  const extras = withLevel(FILES.flatMap(ownCases), "extra");
  for (const recorded of extras) assert.notDeepEqual(notesOf(recorded), [], recorded.id);
  assert.deepEqual(VERSIONS.map((rules) => countMatches(extras, rules)), [15, 28]);
});

Deno.test("every recording without a rule matches or gives a note", () => {
  const extras = withLevel(ownCases("undocumented"), "extra");
  assert.equal(extras.length, 16);
  assert.deepEqual(VERSIONS.map((rules) => countMatches(extras, rules)), [3, 3]);
});
