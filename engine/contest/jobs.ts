import { BATTLE_GAMES } from "../games.ts";
import type { Batch, PlayedBatch } from "./rounds/batch.ts";
import { playBatch } from "./rounds/play_batch.ts";
import type { Pool } from "./rounds/pool.ts";

/** Far more than a usual batch has, but one round of a million ticks can take minutes. */
const SLICES_PER_BREATH = 100;

/** What a worker of a pool is asked to do. */
export const contestJobs = {
  /** In a long batch it lets the thread hear its messages now and then. */
  async playBatch(batch: Batch): Promise<PlayedBatch> {
    const job = playBatch(BATTLE_GAMES, batch);
    for (let slices = 1;; slices++) {
      const { done, value } = job.next();
      if (done) return value;
      if (slices % SLICES_PER_BREATH === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  },
};

/** A pool with no workers, which plays on the caller's thread. */
export const LOCAL_POOL: Pool = { size: 1, play: contestJobs.playBatch };
