import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { unwrap } from "../../../engine/diagnostic.ts";
import { snakes } from "../../../engine/snakes/mod.ts";
import { PlainBattle } from "./plain_model.ts";

const cases = readFileSync(new URL("cases/cases.jsonl", import.meta.url), "utf8")
  .trim().split("\n").map((line) => JSON.parse(line));

Deno.test("the engine gives the expected result in every case", () => {
  assert.equal(cases.length, 94);
  for (const { id, expect, ...data } of cases) {
    const battle = snakes.start(unwrap(snakes.readScenario(data)));
    battle.playTo(Infinity);
    assert.deepEqual(battle.result(), expect, id);
  }
});

Deno.test("so does the plain model", () => {
  for (const { id, expect, programs, ...settings } of cases) {
    const cards = programs.map((text) => unwrap(snakes.syntax.parse(text)).cards);
    assert.deepEqual(new PlainBattle(cards, settings).play(), expect, id);
  }
});
