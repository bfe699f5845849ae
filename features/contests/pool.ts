import type { Batch, PlayedBatch } from "../../engine/contest/rounds/batch.ts";
import { type PoolWorker, WorkerPool } from "../../engine/contest/rounds/pool.ts";
import { whenVisible } from "../../platform/visibility.ts";
import { spawnEngine, WorkerDied } from "../../platform/worker/engine.ts";

/** Runs `work` on a worker for each core, and ends them all when it is over. */
export async function withPool<T>(work: (pool: WorkerPool) => Promise<T>): Promise<T> {
  const pool = new WorkerPool(navigator.hardwareConcurrency || 2, poolWorker);
  try {
    return await work(pool);
  } finally {
    pool.close();
  }
}

/** A worker that the system kills is replaced, and its batch is played again, once. */
function poolWorker(): PoolWorker {
  let engine = spawnEngine();
  let isClosed = false;

  function attempt(batch: Batch): Promise<PlayedBatch> {
    if (!engine.alive && !isClosed) engine = spawnEngine();
    return engine.guard(engine.api.playBatch(batch));
  }

  return {
    ready: engine.guard(engine.api.ping()),
    async play(batch): Promise<PlayedBatch> {
      await waitWhileHiddenOnPhone();
      return attempt(batch).catch((cause) => {
        if (cause instanceof WorkerDied) return attempt(batch);
        throw cause;
      });
    },
    close(): void {
      isClosed = true;
      engine.terminate();
    },
  };
}

/** A phone pauses while the page is hidden. A desktop carries on in a background tab. */
async function waitWhileHiddenOnPhone(): Promise<void> {
  if (matchMedia("(pointer: coarse)").matches) await whenVisible();
}
