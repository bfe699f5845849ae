// Plays batches of rounds. It imports the games' engines, so no page may import it.
import { unwrap } from "../diagnostic.ts";
import { BATTLE_GAMES } from "../games.ts";
import type { Job } from "../job.ts";
import { roundSeed } from "../random.ts";
import type { Battle, BattleGames } from "./game.ts";
import {
  type Batch,
  EFFORT_PER_MILLISECOND,
  packOutcomes,
  type PlayedBatch,
  type RoundOutcome,
} from "./rounds/batch.ts";
import type { Pool } from "./rounds/pool.ts";

/** Far more than a usual batch has, but one round of a million ticks can take minutes. */
const SLICES_PER_PAUSE = 100;

/** What a worker of a pool is asked to do. */
export const contestJobs = {
  /** In a long batch it pauses now and then, so that the thread can handle messages. */
  async playBatch(batch: Batch): Promise<PlayedBatch> {
    const job = playBatch(BATTLE_GAMES, batch);
    for (let slices = 1;; slices++) {
      const { done, value } = job.next();
      if (done) return value;
      if (slices % SLICES_PER_PAUSE === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  },
};

/** A pool with no workers, which plays on the caller's thread. */
export const LOCAL_POOL: Pool = { size: 1, play: contestJobs.playBatch };

const SLICE_EFFORT = EFFORT_PER_MILLISECOND;

/** Few enough that a growing army cannot make a slice much too long. */
const TICKS_PER_CHUNK = 50;

export function* playBatch(games: BattleGames, batch: Batch): Job<PlayedBatch> {
  const played: PlayedBatch = { outcomes: [], effort: 0 };
  let sliceEnd = SLICE_EFFORT;
  for (const [index, series] of batch.entries()) {
    const game = games[series.scenario.game];
    const scenario = unwrap(game.readScenario(series.scenario));
    const battle = game.start(scenario);
    const outcomes: RoundOutcome[] = [];
    while (outcomes.length < series.rounds) {
      battle.restart(roundSeed(scenario.seed, series.firstRound + outcomes.length));
      do {
        played.effort += playChunk(battle, scenario.programs.length);
        if (played.effort < sliceEnd) continue;
        sliceEnd = played.effort + SLICE_EFFORT;
        yield (index + outcomes.length / series.rounds) / batch.length;
      } while (battle.ending === null);
      const { winner, sizes, scores } = battle.standing();
      outcomes.push({ tick: battle.tick, winner, sizes, scores });
    }
    played.outcomes.push(packOutcomes(outcomes));
  }
  return played;
}

/** Plays a few ticks and returns the effort. */
function playChunk(battle: Battle, teams: number): number {
  battle.playTo(battle.tick + TICKS_PER_CHUNK);
  let population = 1;
  for (let team = 0; team < teams; team++) population += battle.sizeOf(team);
  return population * TICKS_PER_CHUNK;
}
