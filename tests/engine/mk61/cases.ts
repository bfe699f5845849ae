import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { unwrap } from "../../../engine/diagnostic.ts";
import { runMk61Scenario } from "../../../engine/mk61/scenario.ts";
import { REGISTER_NAMES } from "../../../engine/mk61/types.ts";

export const parseCases = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

export const ownCases = (name) =>
  parseCases(readFileSync(new URL(`cases/${name}.jsonl`, import.meta.url), "utf8"));

/** A case lists only the registers that changed in each step. */
export function assertCase(recorded) {
  const { steps } = unwrap(runMk61Scenario(recorded));
  const r = Object.fromEntries(REGISTER_NAMES.map((name) => [name, "0.0000000e0"]));
  recorded.steps.forEach(({ expect }, index) => {
    Object.assign(r, expect.r);
    const place = `${recorded.id}, step ${index + 1}`;
    assert.deepEqual({ place, ...steps[index] }, { place, ...expect, r });
  });
}
