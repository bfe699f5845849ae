// Plays batches of rounds. It imports the games' engines, so no page may import it.
import { unwrap } from "../diagnostic.ts";
import { BATTLE_GAMES } from "../games.ts";
import type { Job } from "../job.ts";
import { roundSeed } from "../random.ts";
import { EFFORT_PER_MILLISECOND, playFor, SLICE_EFFORT } from "./effort.ts";
import type { BattleGames } from "./game.ts";
import {
  type Batch,
  packOutcomes,
  type PlayedBatch,
  type RoundOutcome,
  sum,
} from "./rounds/batch.ts";
import { CourseRecorder, type RoundCourse } from "./rounds/course.ts";
import type { Pool } from "./rounds/pool.ts";

/** More than a usual batch has, because a pause takes milliseconds. One round can take hours. */
const EFFORT_BETWEEN_PAUSES = 60 * EFFORT_PER_MILLISECOND;

/** What a worker of a pool is asked to do. */
export const contestJobs = {
  /**
   * In a long batch it pauses now and then, so that the thread can handle messages. A caller on
   * the same thread may abort it, and it then rejects.
   */
  async playBatch(batch: Batch, signal?: AbortSignal): Promise<PlayedBatch> {
    const job = playBatch(BATTLE_GAMES, batch, EFFORT_BETWEEN_PAUSES);
    for (;;) {
      signal?.throwIfAborted();
      const { done, value } = job.next();
      if (done) return value;
      await new Promise((resolve) => setTimeout(resolve));
    }
  },
};

/** A pool with no workers, which plays on the caller's thread. */
export const LOCAL_POOL: Pool = { size: 1, play: contestJobs.playBatch };

/** Parsing and compiling a character of a program. */
const CHARACTER_EFFORT = 5;
/** Setting up a round and noting its outcome. */
const ROUND_EFFORT = 50;

export function* playBatch(
  games: BattleGames,
  batch: Batch,
  sliceEffort = SLICE_EFFORT,
): Job<PlayedBatch> {
  const played: Required<PlayedBatch> = { outcomes: [], courses: [], effort: 0 };
  let sliceEnd = sliceEffort;
  for (const [index, series] of batch.entries()) {
    const game = games[series.scenario.game];
    const scenario = unwrap(game.readScenario(series.scenario));
    const battle = game.start(scenario);
    // This shortens the slice, but is no part of what rounds cost, by which batches are sized.
    sliceEnd -= CHARACTER_EFFORT * sum(scenario.programs.map(({ length }) => length));
    const outcomes: RoundOutcome[] = [];
    const courses: RoundCourse[] = [];
    while (outcomes.length < series.rounds) {
      const round = series.firstRound + outcomes.length;
      battle.restart(roundSeed(scenario.seed, round));
      const isMeasured = round < (series.measuredUntil ?? 0);
      const recorder = isMeasured ? new CourseRecorder(battle, scenario.programs.length) : null;
      played.effort += ROUND_EFFORT;
      do {
        if (played.effort >= sliceEnd) {
          yield (index + outcomes.length / series.rounds) / batch.length;
          sliceEnd = played.effort + sliceEffort;
        }
        const effort = sliceEnd - played.effort;
        played.effort += recorder ? recorder.playFor(effort) : playFor(battle, effort);
      } while (battle.ending === null);
      const { winner, sizes, scores } = battle.standing();
      outcomes.push({ tick: battle.tick, winner, sizes, scores });
      if (recorder) courses.push(recorder.course);
    }
    played.outcomes.push(packOutcomes(outcomes));
    played.courses.push(courses);
  }
  return played;
}
