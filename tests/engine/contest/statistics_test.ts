import assert from "node:assert/strict";
import { Sample } from "../../../engine/contest/match/statistics.ts";
import { VerdictTracker } from "../../../engine/contest/match/verdict.ts";
import { ratingsFrom } from "../../../engine/contest/tournament/head_to_head.ts";
import { finish } from "../../../engine/job.ts";
import { Random } from "../../../engine/random.ts";

function sampleOf(successes, trials) {
  const sample = new Sample();
  for (let trial = 0; trial < trials; trial++) sample.add(Number(trial < successes));
  return sample;
}

/** One round's shares, when each team wins with the given chance in per cent. */
function roundOf(random, chances) {
  let roll = random.below(100);
  const winner = chances.findIndex((chance) => (roll -= chance) < 0);
  return chances.map((_, team) => Number(team === winner));
}

/** The first verdict that `isLast` accepts, when it is shown one after every round. */
function watch(random, chances, rounds, isLast) {
  const tracker = new VerdictTracker(chances.length);
  for (let round = 0; round < rounds; round++) {
    tracker.add(roundOf(random, chances));
    const verdict = isLast(tracker);
    if (verdict) return verdict;
  }
}

/** In what part of many trials it happens. */
function rateOf(trials, happens) {
  const random = new Random(trials);
  return Array.from({ length: trials }).filter(() => happens(random)).length / trials;
}

Deno.test("intervals for counts are Agresti and Coull's", () => {
  const known = [[50, 100, 0.4038, 0.5962], [8, 10, 0.4794, 0.9541], [0, 20, 0, 0.1898]];
  for (const [successes, trials, ...ends] of known) {
    const { value, low, high } = sampleOf(successes, trials).estimate();
    assert.equal(value, successes / trials);
    assert.deepEqual([low, high].map((end) => Number(end.toFixed(4))), ends);
  }
});

Deno.test("an interval for shares holds the true mean 95 times in 100", () => {
  const rate = rateOf(2000, (random) => {
    const sample = new Sample();
    for (let round = 0; round < 100; round++) sample.add(random.pick([0, 0.5, 0.7, 1]));
    const { low, high } = sample.estimate();
    return low <= 0.55 && 0.55 <= high;
  });
  assert.ok(rate > 0.94 && rate < 0.975, String(rate));
});

Deno.test("equal bots are seldom told apart, however often one looks", () => {
  for (const chances of [[50, 50], [25, 25, 25, 25], [45, 45, 10]]) {
    const isBetter = (tracker) => tracker.runningVerdict().kind === "better";
    const rate = rateOf(400, (random) => watch(random, chances, 500, isBetter));
    assert.ok(rate <= 0.05, `${chances}: ${rate}`);
  }
});

Deno.test("the test for a fixed length holds at that length, and fails under repeated looks", () => {
  const isBetter = (tracker) => tracker.finalVerdict().kind === "better";
  const once = rateOf(2000, (random) => {
    const tracker = new VerdictTracker(2);
    for (let round = 0; round < 200; round++) tracker.add(roundOf(random, [50, 50]));
    return isBetter(tracker);
  });
  assert.ok(once > 0.03 && once < 0.065, String(once));
  assert.ok(rateOf(200, (random) => watch(random, [50, 50], 500, isBetter)) > 0.2);
});

Deno.test("the running test finds a real gap, and calls no gap level", () => {
  const settled = (tracker) =>
    tracker.runningVerdict().kind !== "too-close" && tracker.runningVerdict();
  const outcome = (chances, kind, leader) =>
    rateOf(40, (random) => {
      const verdict = watch(random, chances, 20_000, settled);
      return verdict?.kind === kind && (leader ?? verdict.leader) === verdict.leader;
    });
  assert.equal(outcome([40, 60], "better", 1), 1);
  assert.equal(outcome([20, 20, 40, 20], "better", 2), 1);
  assert.ok(outcome([50, 50], "level") >= 0.9);
});

Deno.test("ratings average 1500, and 400 stands for ten to one", () => {
  assert.deepEqual(finish(ratingsFrom([[0, 1e6], [1e5, 0]])), [1700, 1300]);
  assert.deepEqual(finish(ratingsFrom([[0, 1e6, 1e7], [1e5, 0, 1e6], [1e5, 1e5, 0]])), [
    1900,
    1500,
    1100,
  ]);
  assert.deepEqual(finish(ratingsFrom([[0, 9, 1], [1, 0, 9], [9, 1, 0]])), [1500, 1500, 1500]);
});

Deno.test("a clean sweep, and a bot that has not played, get finite ratings", () => {
  const [winner, loser, absent] = finish(ratingsFrom([[0, 15, 0], [0, 0, 0], [0, 0, 0]]));
  assert.ok(winner > 1700 && winner < 2200, String(winner));
  assert.deepEqual([winner + loser, absent], [3000, 1500]);
});
