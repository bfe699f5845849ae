import assert from "node:assert/strict";
import * as fc from "fast-check";
import { withNewcomers } from "../../../engine/contest/tournament/plan.ts";
import { playHill, reportOf } from "../../../engine/contest/tournament/tournament.ts";
import { BATTLE_GAMES } from "../../../engine/games.ts";
import { checkProperty } from "../../support/property.ts";
import { cancelledWhen, fakePool, SMALL_FIELD } from "./support.ts";

const { syntax } = BATTLE_GAMES.autowar;

const bot = (number) => ({ name: `Bot ${number}`, text: `X=${number}` });
const planOf = (numbers, more) => ({
  conditions: SMALL_FIELD,
  entrants: numbers.map(bot),
  groupSize: 2,
  rounds: 5,
  ...more,
});

/** Results that depend on the programs, their seats and the seed. `played` lists every round. */
function countingPool() {
  const played = [];
  const pool = fakePool((programs, seed) => {
    played.push(programs);
    const mix = programs.reduce((sum, text) => sum * 7 + Number(text.slice(2)), seed % 1000);
    return mix % 5 === 0 ? null : mix % programs.length;
  });
  return { pool, played };
}

Deno.test("a newcomer plays only its own matches", async () => {
  const before = await playHill(planOf([1, 2, 3, 4]), null, syntax, countingPool());
  const { pool, played } = countingPool();
  const renamed = planOf([1, 2, 3, 4, 5]);
  renamed.entrants[0].name = "Renamed";
  await playHill(renamed, before, syntax, { pool });
  assert.equal(played.length, 4 * 5);
  assert.ok(played.every((programs) => programs.includes("X=5")));
});

Deno.test("after any change, the table is that of playing everything afresh", async () => {
  const plan = fc.record({
    numbers: fc.array(fc.nat(5), { minLength: 3, maxLength: 6 }),
    groupSize: fc.constantFrom(2, 2, 3),
    rounds: fc.integer({ min: 1, max: 6 }),
    seed: fc.constantFrom(7, 7, 8),
  }).map(({ numbers, seed, ...more }) =>
    planOf(numbers, { ...more, conditions: { ...SMALL_FIELD, seed } })
  );
  await checkProperty(fc.asyncProperty(plan, plan, async (first, second) => {
    const before = await playHill(first, null, syntax, countingPool());
    const after = await playHill(second, before, syntax, countingPool());
    assert.deepEqual(after, await playHill(second, null, syntax, countingPool()));
    assert.deepEqual(reportOf(after, syntax), after.report);
  }));
});

Deno.test("a stopped hill goes on where it was", async () => {
  const plan = planOf([1, 2, 3, 4], { rounds: 200 });
  const options = cancelledWhen(countingPool().pool, ({ rounds }) => rounds > 50);
  const stopped = await playHill(plan, null, syntax, options);
  assert.equal(stopped.report.complete, false);
  const { pool, played } = countingPool();
  const finished = await playHill(plan, stopped, syntax, { pool });
  assert.equal(played.length, 6 * 200 - stopped.report.rounds);
  assert.deepEqual(finished, await playHill(plan, null, syntax, countingPool()));
});

Deno.test("an author's newest bot replaces the others, and bots without one all stay", () => {
  const by = (author, number) => ({ ...bot(number), author });
  const entrants = withNewcomers(
    [by("Pupil 1", 1), by("Pupil 2", 2), bot(3)],
    [by("pupil 1 ", 4), bot(5), by("PUPIL 1", 6)],
  );
  assert.deepEqual(entrants.map(({ name }) => name), ["Bot 2", "Bot 3", "Bot 5", "Bot 6"]);
});
