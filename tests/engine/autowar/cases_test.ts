import assert from "node:assert/strict";
import { PlainBattle } from "./plain_model.ts";
import { allSteps, play, startBattle } from "./support.ts";

const cases = Deno.readTextFileSync(new URL("cases/cases.jsonl", import.meta.url))
  .trim().split("\n").map((line) => JSON.parse(line));

function checkAll(resultOf) {
  assert.equal(cases.length, 156);
  for (const { id, expect, ...scenario } of cases) {
    const result = resultOf(scenario);
    for (const field in expect) assert.deepEqual(result[field], expect[field], `${id}: ${field}`);
  }
}

Deno.test("every AutoWar case passes when played fast", () => checkAll(play));

Deno.test("every AutoWar case passes when played step by step", () =>
  checkAll((scenario) => {
    const battle = startBattle(scenario);
    allSteps(battle);
    return battle.result();
  }));

Deno.test("every AutoWar case passes in the plain model", () =>
  checkAll((scenario) => new PlainBattle(scenario).play().result()));
