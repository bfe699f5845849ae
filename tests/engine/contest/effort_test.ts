import assert from "node:assert/strict";
import { playFor, SLICE_EFFORT } from "../../../engine/contest/effort.ts";
import { END, START } from "../../../engine/contest/game.ts";
import { contestJobs, playBatch } from "../../../engine/contest/jobs.ts";
import { Playhead } from "../../../engine/contest/timeline/playhead.ts";
import { Summarizer } from "../../../engine/contest/timeline/summarizer.ts";
import { Timeline } from "../../../engine/contest/timeline/timeline.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../../../engine/games.ts";
import { scenarioJob } from "../../../engine/run_scenario.ts";
import { BROADCASTER, CHASER, NIBBLER } from "./support.ts";
import { startOf, WAR } from "./timeline/support.ts";

/** A full field on which every robot runs one program. */
function crowd(program, ticks) {
  const robots = Array.from(
    { length: 1600 },
    (_, cell) => ({ team: 0, x: cell % 40, y: Math.floor(cell / 40), facing: "N", energy: 200 }),
  );
  return { game: "autowar", size: 40, ticks, programs: [program], robots };
}

Deno.test("a battle played in slices ends as it does at once", () => {
  for (const scenario of [WAR, { game: "snakes", programs: [CHASER, NIBBLER] }]) {
    const [whole, sliced] = [startOf(scenario), startOf(scenario)];
    whole.playTo(Infinity);
    let spent = playFor(sliced, Infinity, 3);
    assert.equal(sliced.tick, 3);
    spent += playFor(sliced, 1);
    assert.equal(sliced.tick, 4);
    while (!sliced.ending) spent += playFor(sliced, 100);
    assert.deepEqual([sliced.result(), spent], [whole.result(), whole.effort]);
    assert.equal(playFor(sliced, 100), 0);
  }
});

Deno.test("effort counts the radio by its reach, and the slow commands", () => {
  const [idle, sensing, near, far] = ["P", "X=N", "a: S.a", "a: S1000.a"]
    .map((program) => playFor(startOf(crowd(program, 1)), Infinity));
  assert.ok(sensing > 4 * idle && near > 10 * idle && far > 20 * near);
});

Deno.test("every long job yields at least once in a costly tick", () => {
  const ticks = 6;
  const game = BATTLE_GAMES.autowar;
  const scenario = unwrap(game.readScenario(crowd("a: S1000.a", ticks)));
  assert.ok(playFor(startOf(scenario), 1) > SLICE_EFFORT);
  const timeline = () => new Timeline(game, scenario);
  const breakpoints = [{ kind: "command", team: 1, command: 0 }];
  const jobs = {
    batch: playBatch(BATTLE_GAMES, [{ scenario, firstRound: 0, rounds: 1 }]),
    scenario: scenarioJob(scenario),
    seek: timeline().history(START).at(END),
    search: new Playhead(timeline()).move({
      kind: "search",
      from: START,
      direction: 1,
      breakpoints,
    }),
    summary: new Summarizer(timeline()).extend(ticks),
    profile: game.answers.profile({ team: 0, whole: true }, timeline().history(START)),
  };
  for (const [name, job] of Object.entries(jobs)) assert.ok([...job].length >= ticks - 1, name);
});

Deno.test("an aborted batch stops in the middle of a round", async () => {
  const scenario = { game: "autowar", size: 40, ticks: 2000, programs: [BROADCASTER], seed: 0 };
  const stop = new AbortController();
  const played = contestJobs.playBatch([{ scenario, firstRound: 0, rounds: 1 }], stop.signal);
  stop.abort();
  await assert.rejects(played, { name: "AbortError" });
});
