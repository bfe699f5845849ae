import { type Endpoint, type Remote, wrap } from "comlink";
import type { EngineApi } from "../../engine/worker.ts";

export interface EngineWorker {
  api: Remote<EngineApi>;
  /** A call to a dead worker never returns. Wrapped in this, it rejects with `WorkerDied`. */
  guard<Call extends Promise<unknown>>(call: Call): Promise<Awaited<Call>>;
  readonly alive: boolean;
  terminate(): void;
}

export class WorkerDied extends Error {}

/** The worker answers between slices, so a long silence means that the system has killed it. */
const PATIENCE_SECONDS = 5;
/** Its script may still be on the way over a slow network. */
const START_SECONDS = 60;
const RESTARTS = 3;

/** A worker of the caller's own, for a pool. */
export function spawnEngine(): EngineWorker {
  const worker = new Worker(new URL("../../engine/worker.ts", import.meta.url), { type: "module" });
  const life = new AbortController();
  const api = wrap<EngineApi>(endpointOf(worker, life.signal));
  const waiting = new Set<(cause: WorkerDied) => void>();
  // No closure here may keep a proxy past the end: the minifier moves `endpointOf` into this scope.
  let ping: typeof api.ping | undefined = api.ping;
  let secondsLeft = START_SECONDS;

  const terminate = (): void => {
    // The default reason is an error, whose stack would keep the proxy through our callers.
    life.abort("ended");
    ping = undefined;
    clearInterval(watch);
    worker.terminate();
    waiting.forEach((reject) => reject(new WorkerDied()));
  };
  const heard = (): void => void (secondsLeft = PATIENCE_SECONDS);
  const watch = setInterval(() => {
    if (waiting.size === 0) return;
    if (secondsLeft-- > 0) ping?.().then(heard);
    else terminate();
  }, 1000);
  worker.addEventListener("error", terminate, { signal: life.signal });

  const guard = <Call extends Promise<unknown>>(call: Call): Promise<Awaited<Call>> =>
    new Promise((resolve, reject) => {
      if (life.signal.aborted) return reject(new WorkerDied());
      waiting.add(reject);
      Promise.resolve(call).then(resolve, reject).finally(() => {
        waiting.delete(reject);
        heard();
      });
    });

  return {
    api,
    guard,
    terminate,
    get alive(): boolean {
      return !life.signal.aborted;
    },
  };
}

/**
 * Comlink holds its endpoint until the proxy is collected, and the worker's listeners lead back to
 * the proxy. Unless they go when the worker ends, neither is ever freed.
 */
function endpointOf(worker: Worker, signal: AbortSignal): Endpoint {
  return {
    postMessage: (message, transfer = []) => worker.postMessage(message, transfer),
    addEventListener: (type, listener) => worker.addEventListener(type, listener, { signal }),
    removeEventListener: (type, listener) => worker.removeEventListener(type, listener),
  };
}

let shared: EngineWorker | undefined;

/** The page's one worker, started on first use and again after it dies. */
export function sharedEngine(): EngineWorker {
  if (!shared?.alive) shared = spawnEngine();
  return shared;
}

/** Uses the page's worker, and starts over with a new one if it dies meanwhile. */
export async function withEngine<T>(use: (engine: EngineWorker) => Promise<T>): Promise<T> {
  for (let restarts = 0;; restarts++) {
    try {
      return await use(sharedEngine());
    } catch (cause) {
      if (!(cause instanceof WorkerDied) || restarts === RESTARTS) throw cause;
    }
  }
}
