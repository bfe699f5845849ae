import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Timeline } from "../../../../engine/contest/timeline/timeline.ts";
import { unwrap } from "../../../../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../../../../engine/games.ts";
import { finish } from "../../../../engine/job.ts";
import { checkProperty } from "../../../support/property.ts";
import { scenario as armies } from "../../autowar/arbitraries.ts";
import { battles as snakes } from "../../snakes/arbitraries.ts";
import { sessionOf, startOf } from "./support.ts";

const TICKS = 220;

const scenarios = fc.oneof(
  armies.map((scenario) => ({ ...scenario, game: "autowar", size: 10, robots: undefined })),
  snakes.map(({ scenario }) => scenario),
).map((scenario) => ({ ...scenario, ticks: TICKS }));

const moment = fc.record({ tick: fc.nat(TICKS + 20), step: fc.oneof(fc.constant(0), fc.nat(30)) });
const direction = fc.constantFrom(1, -1);

/** From the start, a step at a time, with no checkpoint. */
function straightTo(scenario, { tick, step }) {
  const battle = startOf(scenario);
  while (battle.tick < tick && battle.playStep());
  while (battle.tick === tick && battle.step < step && battle.playStep());
  return battle;
}

Deno.test("any path of seeks gives the state that playing straight there gives", () => {
  checkProperty(
    fc.property(scenarios, fc.array(moment, { minLength: 2, maxLength: 8 }), (scenario, path) => {
      const game = BATTLE_GAMES[scenario.game];
      const timeline = new Timeline(game, unwrap(game.readScenario(scenario)));
      const battle = timeline.newBattle();
      for (const target of path) {
        finish(timeline.seek(battle, target));
        const straight = straightTo(scenario, target);
        assert.deepEqual([battle.step, battle.result()], [straight.step, straight.result()]);
      }
    }),
    60,
  );
});

const moves = fc.oneof(
  fc.record({ kind: fc.constant("seek"), to: moment }),
  fc.record({ kind: fc.constant("play"), ticks: fc.nat(70), breakpoints: fc.constant([]) }),
  fc.record({ kind: fc.constant("step"), direction, actor: fc.option(fc.nat(3)) }),
);

Deno.test("after any moves, some of them abandoned, a frame shows the true state", () => {
  const path = fc.array(fc.tuple(moves, fc.boolean()), { minLength: 2, maxLength: 8 });
  checkProperty(
    fc.property(scenarios, path, (scenario, path) => {
      const { session, move } = sessionOf(scenario);
      let from = { tick: 0, step: 0 };
      for (const [next, isAbandoned] of path) {
        if (isAbandoned) {
          session.move({ ...next, from });
          session.summarize(50);
          continue;
        }
        const frame = move({ ...next, from });
        from = frame.moment;
        const straight = straightTo(scenario, from);
        assert.deepEqual(frame.standing, straight.standing());
        assert.deepEqual(from, { tick: straight.tick, step: straight.step });
      }
    }),
    60,
  );
});
