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

/** Cases in unspecified territory where our choice is also what the real machine does. */
const MATCHED_EXTRAS =
  /^(logic-0(087|103|119|133|134|136|139|140)|entry-0(035|036|038|039|061|063|370))$/;

function assertCore(cases) {
  const core = cases.filter(({ level }) => level === "core");
  assert.ok(core.length > 0);
  for (const recorded of core) {
    assertCase(recorded);
    assert.deepEqual(runMk61Scenario(recorded).diagnostics, [], `${recorded.id} has no notes`);
  }
}

for (const name of FILES) {
  Deno.test(`core cases match the microcode: ${name}`, () => assertCore(ownCases(name)));
}

for (const name of ["sea-battle", "sea-battle-trace"]) {
  testWithShared(`the published Sea Battle matches the microcode: ${name}`, () => {
    assertCore(parseCases(sharedText(`mk61/${name}.jsonl`)));
  });
}

Deno.test("every extra case is reported as unspecified, and 15 of them match all the same", () => {
  const extras = FILES.flatMap(ownCases).filter(({ level }) => level === "extra");
  for (const recorded of extras) {
    const { ok, diagnostics } = runMk61Scenario(recorded);
    assert.ok(ok && diagnostics.some(({ severity }) => severity === "note"), recorded.id);
  }
  const matched = extras.filter(({ id }) => MATCHED_EXTRAS.test(id));
  assert.equal(matched.length, 15);
  matched.forEach(assertCase);
});
