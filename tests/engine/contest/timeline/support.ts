import { ArenaSession } from "../../../../engine/contest/timeline/arena_session.ts";
import { unwrap } from "../../../../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../../../../engine/games.ts";

/** A session whose clock races, so that every long job is cut into many slices. */
export function sessionOf(scenario) {
  let now = 0;
  const session = new ArenaSession(BATTLE_GAMES, () => now += 100);
  unwrap(session.load(scenario));
  const pull = (slice) => {
    while (slice.state === "working") slice = session.resume(slice.job);
    return slice.value;
  };
  return { session, pull, move: (move) => pull(session.move(move)) };
}

export function startOf(scenario) {
  const game = BATTLE_GAMES[scenario.game];
  return game.start(unwrap(game.readScenario(scenario)));
}

/** Every step of a battle, with the moments before and after it. */
export function stepsOf(scenario) {
  const battle = startOf(scenario);
  const here = () => ({ tick: battle.tick, step: battle.step });
  const steps = [];
  for (let before = here(), step; (step = battle.playStep()); before = here()) {
    steps.push({ step, before, after: here() });
  }
  return steps;
}

export const WAR = {
  game: "autowar",
  size: 10,
  seed: 3,
  ticks: 400,
  programs: [
    "F.turn F.turn G.end\nturn: W\nend:",
    "walk: F.bump G.walk\nbump: I.bite W G.walk\nbite: A.walk G.bite",
  ],
};
