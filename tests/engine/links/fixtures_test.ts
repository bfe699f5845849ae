import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { unwrap } from "../../../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../../../engine/games.ts";
import { decodeLink } from "../../../engine/links/mod.ts";

// People hold links like these. Lines may be added to the files, and none may ever change.
const fixtures = ["links_v1.jsonl", "links_v1_authors.jsonl"].flatMap((file) =>
  readFileSync(new URL(`fixtures/${file}`, import.meta.url), "utf8").trim().split("\n")
).map((line) => JSON.parse(line));

Deno.test("every version 1 link opens as it always did", () => {
  for (const { link, payload } of fixtures) assert.deepEqual(unwrap(decodeLink(link)), payload);
});

Deno.test("the games still take the scenarios of version 1 battle links", () => {
  const scenarios = fixtures.flatMap(({ payload }) => payload.scenario ?? []);
  assert.deepEqual(new Set(scenarios.map(({ game }) => game)), new Set(["autowar", "snakes"]));
  for (const scenario of scenarios) unwrap(BATTLE_GAMES[scenario.game].readScenario(scenario));
});
