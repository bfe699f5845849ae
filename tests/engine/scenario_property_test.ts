import assert from "node:assert/strict";
import * as fc from "fast-check";
import { runScenario } from "../../engine/mod.ts";
import { describe } from "../../packaging/words.ts";
import { LANGUAGES } from "../../platform/language.ts";
import { checkProperty } from "../support/property.ts";

const SOUND = [
  {
    game: "autowar",
    rules: 1,
    size: 10,
    seed: 1,
    ticks: 5,
    programs: ["F A", "W"],
    robots: [{ team: 0, x: 1, y: 1, facing: "N", energy: 50, registers: [1, 2, 3] }],
  },
  {
    game: "snakes",
    choice: "best",
    size: 6,
    seed: 1,
    ticks: 5,
    programs: ["", ""],
    snakes: [[[1, 1], [1, 2]], [[3, 3], [3, 4]]],
  },
  {
    game: "mk61",
    program: "01 0E 50",
    registers: { 1: "5" },
    angle: "deg",
    seed: 1,
    steps: [{ keys: ["1", "2"] }],
  },
];

const pathsIn = (value, path = []) =>
  typeof value !== "object" ? [path] : [
    path,
    ...Object.entries(value).flatMap(([key, part]) => pathsIn(part, [...path, key])),
  ];

function replaced(value, [key, ...rest], by) {
  if (key === undefined) return by;
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, by) });
}

const oddity = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -2, max: 45 }),
  fc.constantFrom(2 ** 32, 1e21, 0.5, "", [], {}, "__proto__", "constructor"),
);

Deno.test("a scenario with any one part replaced gives a result, or an error in words", () => {
  SOUND.forEach((scenario) => assert.ok(runScenario(scenario).ok, scenario.game));
  const place = fc.constantFrom(...SOUND.flatMap((one) => pathsIn(one).map((path) => [one, path])));
  checkProperty(
    fc.property(place, oddity, ([scenario, path], oddity) => {
      const played = runScenario(replaced(scenario, path, oddity));
      if (played.ok) {
        return assert.deepEqual(JSON.parse(JSON.stringify(played.value)), played.value);
      }
      for (const lang of LANGUAGES) {
        assert.notEqual(describe(played.diagnostics[0], lang), played.diagnostics[0].code);
      }
    }),
    1500,
  );
});
