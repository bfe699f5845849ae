import assert from "node:assert/strict";
import { END, START } from "../../../../engine/contest/game.ts";
import { Timeline } from "../../../../engine/contest/timeline/timeline.ts";
import { unwrap } from "../../../../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../../../../engine/games.ts";
import { finish } from "../../../../engine/job.ts";
import { sessionOf, startOf, stepsOf, WAR } from "./support.ts";

Deno.test("checkpoints and the chart stay bounded over a million ticks", () => {
  const scenario = { game: "autowar", size: 10, ticks: 1_000_000, programs: ["L", "R"] };
  const game = BATTLE_GAMES.autowar;
  const timeline = new Timeline(game, unwrap(game.readScenario(scenario)));
  const battle = timeline.newBattle();
  for (const tick of [1_000_000, ...Array.from({ length: 40 }, (_, index) => index * 24_999)]) {
    finish(timeline.seek(battle, { tick, step: 0 }));
    assert.equal(battle.tick, tick);
    assert.ok(timeline.checkpoints.count <= 88, `${timeline.checkpoints.count} checkpoints`);
  }
  const { session, pull } = sessionOf(scenario);
  const { samples, complete } = pull(session.summarize(1_000_000));
  assert.ok(complete && samples.length <= 401);
  assert.equal(samples.at(-1).tick, 1_000_000);
});

Deno.test("the summary marks the first contact and each elimination", () => {
  const { session, pull } = sessionOf(WAR);
  const firstHit = stepsOf(WAR).find(({ step }) => step.outcome.kind === "hit");
  const battle = startOf(WAR);
  battle.playTo(WAR.ticks);
  assert.deepEqual(pull(session.summarize(WAR.ticks)).marks, [
    { kind: "contact", tick: firstHit.before.tick + 1 },
    { kind: "elimination", tick: battle.tick, team: 0 },
  ]);
});

Deno.test("stepping visits one robot's every command, forward and back", () => {
  const scenario = { ...WAR, ticks: 40 };
  const own = stepsOf(scenario).filter(({ step }) => step.actor === 1);
  const { move } = sessionOf(scenario);
  let from = START;
  for (const { step, after } of own) {
    const frame = move({ kind: "step", from, direction: 1, actor: 1 });
    assert.deepEqual([frame.moment, frame.lastStep], [after, step]);
    from = frame.moment;
  }
  for (const { before } of own.toReversed()) {
    from = move({ kind: "step", from, direction: -1, actor: 1 }).moment;
    assert.deepEqual(from, before);
  }
});

Deno.test("a search finds the same breakpoints forward as backward", () => {
  const scenario = { game: "snakes", seed: 2, ticks: 550, programs: ["", "", "", ""] };
  const bites = stepsOf(scenario).filter(({ step }) => step.bitten !== null);
  assert.ok(bites.length > 2);
  const { move } = sessionOf(scenario);
  const breakpoints = [{ kind: "bite", snake: null }];
  const stops = (from, direction) => {
    const frame = move({ kind: "search", from, direction, breakpoints });
    return frame.hit ? [frame.moment, ...stops(frame.moment, direction)] : [];
  };
  const moments = bites.map(({ after }) => after);
  assert.deepEqual(stops(START, 1), moments);
  assert.deepEqual(stops(move({ kind: "seek", to: END }).moment, -1), moments.toReversed());
});

Deno.test("playing at any speed stops at every breakpoint, even on a tick's first step", () => {
  const scenario = { game: "snakes", seed: 2, ticks: 30, programs: ["", ""] };
  const breakpoints = [{ kind: "card", snake: 0, card: null }, { kind: "bite", snake: null }];
  const { move } = sessionOf(scenario);
  const stops = (from, how) => {
    const frame = move({ ...how, from, breakpoints });
    return [...frame.hit ? [frame.moment] : [], ...frame.ending ? [] : stops(frame.moment, how)];
  };
  const found = stops(START, { kind: "search", direction: 1 });
  assert.ok(found.some(({ step }) => step === 0));
  for (const ticks of [1, 7]) assert.deepEqual(stops(START, { kind: "play", ticks }), found);
});

Deno.test("a bad scenario leaves the last good one, and a later move drops an earlier one", () => {
  const { session, move } = sessionOf(WAR);
  assert.equal(session.load({ ...WAR, programs: ["G.nowhere"] }).ok, false);
  const slow = session.move({ kind: "seek", to: END });
  assert.equal(move({ kind: "seek", to: { tick: 5, step: 0 } }).standing.sizes.length, 2);
  assert.deepEqual(session.resume(slow.job), { state: "dropped" });
});
