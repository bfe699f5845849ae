import { contestJobs } from "../../../engine/contest/jobs.ts";
import { packOutcomes } from "../../../engine/contest/rounds/batch.ts";
import { WorkerPool } from "../../../engine/contest/rounds/pool.ts";
import { Random, roundSeed } from "../../../engine/random.ts";

const BLANK_ROW = ". . . . . . .\n";

/** Bites a tail that is right ahead. */
export const NIBBLER = `card and\n${BLANK_ROW.repeat(2)}. . . T . . .\n. . . @ . . .\n${
  BLANK_ROW.repeat(3)
}`;

/** Crawls towards any tail that it sees. */
export const CHASER = `${NIBBLER}\ncard and\n${"T4 T4 T4 T4 T4 T4 T4\n".repeat(5)}` +
  ". . T4 T4 T4 . .\n. . . @ . . .\n";

/** Fills the field and then calls all of it, which makes a tick a hundred times as long. */
export const BROADCASTER = "a: F F F F S1000.a S1000.a S1000.a S1000.a P P L";

export const WALKER = "walk: F.turn G.walk\nturn: W G.walk\n";

export const BITER = `* Walks, and bites what it bumps into.
walk: F.bump F.bump F.bump G.walk
bump: I.bite W G.walk  * an enemy?
bite: A.walk A.walk G.bite
`;

export const SNAKES = { game: "snakes", rules: 1, seed: 7 };
export const SMALL_FIELD = { game: "autowar", seed: 7, size: 10, ticks: 300 };

/** Workers on this thread that answer out of order, as real ones do. */
export function shuffledPool(size, play = contestJobs.playBatch) {
  const random = new Random(size);
  return new WorkerPool(size, () => ({
    ready: Promise.resolve(),
    async play(batch) {
      for (let delay = random.below(50); delay > 0; delay--) await null;
      return await play(batch);
    },
    close() {},
  }));
}

/** A pool with no engine: `winnerOf(programs, seed)` names each round's winner, or null. */
export function fakePool(winnerOf) {
  const outcomeOf = ({ programs, seed }, round) => {
    const winner = winnerOf(programs, roundSeed(seed, round));
    const scores = programs.map((_, team) =>
      winner === null ? 1 / programs.length : Number(team === winner)
    );
    return { tick: 1, winner, sizes: scores, scores };
  };
  const outcomesOf = ({ scenario, firstRound, rounds }) =>
    Array.from({ length: rounds }, (_, at) => outcomeOf(scenario, firstRound + at));
  return {
    size: 1,
    play: (batch) =>
      Promise.resolve({ outcomes: batch.map(outcomesOf).map(packOutcomes), effort: 1 }),
  };
}

/** Options that cancel a contest once `isTime` is true of a report. */
export function cancelledWhen(pool, isTime) {
  const controller = new AbortController();
  const onProgress = (report) => isTime(report()) && controller.abort();
  return { pool, signal: controller.signal, onProgress };
}
