import { unwrap } from "../../../engine/diagnostic.ts";
import { finish } from "../../../engine/job.ts";
import { snakes } from "../../../engine/snakes/mod.ts";

/** Asks the debugger's question about a moment of a scenario. */
export function ask(data, kind, question, now = { tick: 0, step: 0 }) {
  const scenario = unwrap(snakes.readScenario({ game: "snakes", ...data }));
  function* at({ tick, step }) {
    const battle = snakes.start(scenario);
    battle.playTo(tick);
    yield 1;
    while (battle.step < step) battle.playStep();
    return battle;
  }
  return finish(snakes.answers[kind](question, { scenario, now, at }));
}
