import assert from "node:assert/strict";
import { contestJobs } from "../../../engine/contest/jobs.ts";
import { playRoundRobin } from "../../../engine/contest/tournament/tournament.ts";
import { snakesSyntax } from "../../../engine/snakes/syntax.ts";
import { playMatch, roundScenario } from "../../../engine/contest/match/match.ts";
import { BATTLE_GAMES } from "../../../engine/games.ts";
import { unwrap } from "../../../engine/mod.ts";
import { BITER, CHASER, NIBBLER, shuffledPool, SMALL_FIELD, SNAKES, WALKER } from "./support.ts";

const mean = (values) => values.length ? values.reduce((a, b) => a + b) / values.length : null;

/** The state after every tick of a round, from the start. */
function everyTick(scenario, round) {
  const game = BATTLE_GAMES[scenario.game];
  const battle = game.start(unwrap(game.readScenario(roundScenario(scenario, round))));
  const states = [];
  for (;; battle.playTo(battle.tick + 1)) {
    const alive = scenario.programs.map((_, team) => battle.isAlive(team));
    states.push({ ...battle.standing(), alive, contacts: battle.contacts });
    if (battle.ending) return states;
  }
}

const SCENARIOS = {
  "a rout": { ...SMALL_FIELD, programs: [WALKER, BITER] },
  "three armies": { ...SMALL_FIELD, ticks: 150, programs: [BITER, WALKER, BITER] },
  "armies that never meet": { ...SMALL_FIELD, ticks: 30, programs: ["P", "P"] },
  "no ticks": { ...SMALL_FIELD, ticks: 0, programs: [BITER, BITER] },
  "snakes": { ...SNAKES, programs: [CHASER, NIBBLER] },
};

for (const [name, scenario] of Object.entries(SCENARIOS)) {
  Deno.test(`margins agree with watching every tick: ${name}`, async () => {
    const { margins } = await playMatch({ scenario, rounds: 130 }, { pool: shuffledPool(3) });
    const all = Array.from({ length: 130 }, (_, round) => everyTick(scenario, round));
    const first = all.slice(0, 100);
    const teams = scenario.programs.map((_, team) => {
      const outAt = first.map((states) => states.findIndex(({ alive }) => !alive[team]))
        .filter((tick) => tick >= 0);
      const atContact = first.flatMap((states) => states.find(({ contacts }) => contacts) ?? []);
      return {
        size: mean(all.map((states) => states.at(-1).sizes[team])),
        wipedOut: outAt.length,
        lasted: mean(outAt),
        contactShare: mean(
          atContact.map(({ sizes }) => sizes[team] / sizes.reduce((a, b) => a + b)),
        ),
        growth: margins.growthTicks.map((tick) =>
          mean(first.map((states) => (states[tick] ?? states.at(-1)).sizes[team]))
        ),
      };
    });
    const stalemates = [...all.keys()].filter((round) => all[round].at(-1).winner === null);
    assert.deepEqual(margins, {
      measuredRounds: 100,
      teams,
      growthTicks: margins.growthTicks,
      stalemates: stalemates.length,
      firstStalemate: stalemates[0] ?? null,
    });
    const longer = first.filter((states) => states.length - 1 > margins.growthTicks.at(-1));
    assert.ok(longer.length <= 10);
  });
}

Deno.test("only a match's first rounds pay for margins", async () => {
  let measured = 0;
  const pool = shuffledPool(2, async (batch) => {
    const played = await contestJobs.playBatch(batch);
    measured += played.courses?.flat().length ?? 0;
    return played;
  });
  const entrants = [{ name: "A", text: CHASER }, { name: "B", text: NIBBLER }];
  const plan = { conditions: { game: "snakes", seed: 1 }, entrants, groupSize: 2, rounds: 100 };
  await playRoundRobin(plan, snakesSyntax, { pool });
  assert.equal(measured, 0);
  const report = await playMatch({ scenario: SCENARIOS.snakes, rounds: 500 }, { pool });
  assert.equal(measured, 100);
  assert.ok(!("course" in report.firstRounds[0]));
});
