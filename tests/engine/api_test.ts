import assert from "node:assert/strict";
import * as api from "../../engine/mod.ts";

const BITER = "walk: F.bump G.walk\nbump: I.bite W G.walk\nbite: A.walk G.bite";
const scenario = { game: "autowar", size: 10, seed: 7, programs: [BITER, "F"] };

Deno.test("every name that a release has exported is still there", () => {
  const released = `InputError LIMITS checkProgram decodeLink encodeLink findLinks linkPath
    playMatch playTournament readProgramFile roundScenario runScenario startBattle unwrap`;
  assert.deepEqual(released.split(/\s+/).filter((name) => !(name in api)), []);
});

Deno.test("a battle played in parts ends as one played at a go", () => {
  const battle = api.unwrap(api.startBattle(scenario));
  battle.playTo(10);
  assert.deepEqual([battle.tick, battle.ending], [10, null]);
  battle.playTo(1_000_000);
  assert.deepEqual(battle.result(), api.unwrap(api.runScenario(scenario)));
});

Deno.test("a match's rounds are the battles that roundScenario names", async () => {
  const report = await api.playMatch({ scenario, rounds: 6 });
  const battles = report.firstRounds.map(({ round }) =>
    api.unwrap(api.runScenario(api.roundScenario(scenario, round)))
  );
  assert.equal(battles.length, 6);
  assert.deepEqual(battles.map(({ tick }) => tick), report.firstRounds.map(({ tick }) => tick));
  assert.equal(report.teams[0].wins, battles.filter(({ winner }) => winner === 0).length);
});

Deno.test(
  "a timer can cancel a match, which keeps its rounds",
  { sanitizeOps: false },
  async () => {
    const stop = new AbortController();
    const onProgress = () => setTimeout(() => stop.abort());
    const report = await api.playMatch({ scenario, rounds: 1e6 }, {
      signal: stop.signal,
      onProgress,
    });
    assert.ok(!report.complete && report.rounds > 0);
  },
);

Deno.test("a tournament leaves out a bot with a mistake", async () => {
  const entrants = [BITER, "F", "G.nowhere"].map((text, index) => ({ name: `${index}`, text }));
  const conditions = { game: "autowar", size: 10, seed: 1 };
  const report = await api.playTournament({ conditions, entrants, groupSize: 2, rounds: 5 });
  assert.deepEqual(report.standings.map(({ name }) => name), ["0", "1"]);
  assert.deepEqual(report.excluded.map(({ name }) => name), ["2"]);
});

Deno.test("bad input is a diagnostic, or an InputError where a promise is returned", async () => {
  assert.equal(api.checkProgram("autowar", "G.nowhere").ok, false);
  assert.equal(api.startBattle({ game: "chess" }).ok, false);
  await assert.rejects(api.playMatch({ scenario, rounds: 0 }), api.InputError);
  await assert.rejects(api.playMatch({ scenario: { game: "chess" }, rounds: 1 }), api.InputError);
  await assert.rejects(api.playTournament({}), api.InputError);
});
