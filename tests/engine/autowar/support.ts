import { autowar } from "../../../engine/autowar/mod.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { finish } from "../../../engine/job.ts";
import { roundSeed } from "../../../engine/random.ts";

export const robot = (team, x, y, facing, energy = 50) => ({ team, x, y, facing, energy });

export const scenarioOf = (fields) => unwrap(autowar.readScenario({ game: "autowar", ...fields }));

export const startBattle = (fields) => autowar.start(scenarioOf(fields));

export function play(fields) {
  const battle = startBattle(fields);
  battle.playTo(Infinity);
  return battle.result();
}

export function allSteps(battle) {
  const steps = [];
  for (let step; (step = battle.playStep());) steps.push(step);
  return steps;
}

/** Asks the debugger a question, with a history that plays from the start every time. */
export function ask(scenario, now, kind, question) {
  function* at({ tick, step }) {
    const battle = autowar.start(scenario);
    battle.playTo(tick);
    yield 0.5;
    for (let made = 0; made < step; made++) battle.playStep();
    return battle;
  }
  return finish(autowar.answers[kind](question, { scenario, now, at }));
}

/** The first program's share of the points in a duel. */
export function shareOfWins(programs, size, rounds) {
  const battle = startBattle({ programs, size });
  let points = 0;
  for (let round = 0; round < rounds; round++) {
    battle.restart(roundSeed(2003, round));
    battle.playTo(Infinity);
    points += battle.standing().scores[0];
  }
  return points / rounds;
}
