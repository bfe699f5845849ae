import assert from "node:assert/strict";
import { LOCAL_POOL } from "../../../engine/contest/jobs.ts";
import { playMatch, roundScenario } from "../../../engine/contest/match/match.ts";
import { sum } from "../../../engine/contest/rounds/batch.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { runScenario } from "../../../engine/run_scenario.ts";
import {
  BITER,
  cancelledWhen,
  CHASER,
  fakePool,
  NIBBLER,
  shuffledPool,
  SMALL_FIELD,
  SNAKES,
  WALKER,
} from "./support.ts";

const options = { pool: LOCAL_POOL };
const snakeMatch = { scenario: { ...SNAKES, programs: [NIBBLER, CHASER, ""] }, rounds: 60 };

Deno.test("round r is the battle with seed S + r · 0x9E3779B9, and scores are summed lengths", async () => {
  const { teams } = await playMatch(snakeMatch, options);
  const battles = Array.from({ length: snakeMatch.rounds }, (_, round) => {
    const seed = (SNAKES.seed + round * 0x9E3779B9) % 2 ** 32;
    return unwrap(runScenario({ ...snakeMatch.scenario, seed }));
  });
  teams.forEach(({ wins, draws, losses, score }, team) => {
    assert.equal(wins, battles.filter(({ winner }) => winner === team).length);
    assert.equal(score, sum(battles.map(({ lengths }) => lengths[team])));
    assert.equal(wins + draws + losses, snakeMatch.rounds);
  });
});

Deno.test("in AutoWar a win scores 1 and a draw is split", async () => {
  const scores = async (programs) =>
    (await playMatch({ scenario: { ...SMALL_FIELD, programs }, rounds: 4 }, options))
      .teams.map(({ wins, draws, losses, score }) => [wins, draws, losses, score]);
  assert.deepEqual(await scores([BITER, "P"]), [[4, 0, 0, 4], [0, 0, 4, 0]]);
  assert.deepEqual(await scores(["P", "P", "L"]), [[0, 4, 0, 2], [0, 4, 0, 2], [0, 0, 4, 0]]);
});

Deno.test("the worst loss is the quickest wipe-out, and replays alone", async () => {
  const plan = { scenario: { ...SNAKES, programs: ["", CHASER] }, rounds: 40 };
  const { teams: [{ worstLoss }], firstRounds } = await playMatch(plan, options);
  const wipeOuts = firstRounds.filter(({ sizes }) => sizes[0] === 0);
  assert.equal(worstLoss.tick, Math.min(...wipeOuts.map(({ tick }) => tick)));
  const replay = unwrap(runScenario(roundScenario(plan.scenario, worstLoss.round)));
  assert.deepEqual([replay.tick, replay.lengths], [worstLoss.tick, worstLoss.sizes]);
});

Deno.test("a match does not depend on the number of workers, even where it stops when sure", async () => {
  const plans = [
    snakeMatch,
    { scenario: { ...SNAKES, programs: [NIBBLER, ""] }, rounds: 5000, untilSure: true },
    { scenario: { ...SMALL_FIELD, programs: [BITER, WALKER, BITER] }, rounds: 20 },
  ];
  for (const plan of plans) {
    const alone = await playMatch(plan, options);
    assert.equal(alone.rounds < plan.rounds, Boolean(plan.untilSure));
    for (const size of [2, 7]) {
      assert.deepEqual(await playMatch(plan, { pool: shuffledPool(size) }), alone);
    }
  }
});

Deno.test("a cancelled match keeps its first rounds", async () => {
  const stopping = cancelledWhen(shuffledPool(3), ({ rounds }) => rounds >= 10);
  const cut = await playMatch({ ...snakeMatch, rounds: LIMITS.rounds }, stopping);
  assert.ok(!cut.complete && cut.rounds >= 10);
  assert.deepEqual(
    cut.teams,
    (await playMatch({ ...snakeMatch, rounds: cut.rounds }, options)).teams,
  );
});

Deno.test("verdicts: better, too close to call, and level", async () => {
  const verdictOf = async (winnerOf, terms) => {
    const plan = { scenario: { ...SNAKES, programs: ["", ""] }, ...terms };
    return (await playMatch(plan, { pool: fakePool(winnerOf) })).verdict;
  };
  const sure = { rounds: LIMITS.rounds, untilSure: true };
  assert.deepEqual(await verdictOf(() => 1, { rounds: 15 }), {
    kind: "better",
    leader: 1,
    runnerUp: 0,
  });
  assert.equal((await verdictOf(() => 1, { rounds: 2 })).kind, "too-close");
  assert.equal((await verdictOf((_, seed) => seed % 2, { rounds: 15 })).kind, "too-close");
  assert.equal((await verdictOf((_, seed) => seed % 2, sure)).kind, "level");
  assert.equal((await verdictOf(() => null, sure)).kind, "level");
});

Deno.test("a match is refused with one bot, a bad bot or too many rounds", async () => {
  const withBots = (...programs) => ({ scenario: { ...SMALL_FIELD, programs }, rounds: 1 });
  await assert.rejects(playMatch(withBots("P"), options), /2…4/);
  await assert.rejects(playMatch(withBots("P", "F.nowhere"), options), /bad-program/);
  await assert.rejects(playMatch({ ...snakeMatch, rounds: LIMITS.rounds + 1 }, options), /1000000/);
});
