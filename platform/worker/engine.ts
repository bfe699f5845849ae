import { type Endpoint, releaseProxy, type Remote, wrap } from "comlink";
import type { EngineApi } from "../../engine/worker.ts";
import { takeWorker } from "./start.ts";

export interface EngineWorker {
  api: Remote<EngineApi>;
  /** A call to a dead worker never returns. Wrapped in this, it rejects with `WorkerDied`. */
  guard<Call extends Promise<unknown>>(call: Call): Promise<Awaited<Call>>;
  readonly alive: boolean;
  terminate(): void;
}

export class WorkerDied extends Error {}

/** The worker answers between slices, so a long silence means that the system has killed it. */
const SILENCE_TIMEOUT_SECONDS = 5;
/** Its script may still be on the way over a slow network. */
const START_TIMEOUT_SECONDS = 60;
const RESTARTS = 3;

/** A worker of the caller's own, for a pool. */
export function spawnEngine(): EngineWorker {
  const worker = takeWorker();
  const lifetime = new AbortController();
  const api = wrap<EngineApi>(endpointOf(worker, lifetime.signal));
  const waiting = new Set<(cause: WorkerDied) => void>();
  // No closure here may keep a proxy past the end: the minifier moves `endpointOf` into this scope.
  let ping: typeof api.ping | undefined = api.ping;
  let secondsLeft = START_TIMEOUT_SECONDS;

  const terminate = (): void => {
    // The default reason is an error, whose stack would keep the proxy through our callers.
    lifetime.abort("ended");
    ping = undefined;
    clearInterval(watchdog);
    worker.terminate();
    waiting.forEach((reject) => reject(new WorkerDied()));
  };
  const resetTimeout = (): void => void (secondsLeft = SILENCE_TIMEOUT_SECONDS);
  const watchdog = setInterval(() => {
    if (waiting.size === 0) return;
    if (secondsLeft-- > 0) ping?.().then(resetTimeout);
    else terminate();
  }, 1000);
  worker.addEventListener("error", terminate, { signal: lifetime.signal });

  const guard = <Call extends Promise<unknown>>(call: Call): Promise<Awaited<Call>> =>
    new Promise((resolve, reject) => {
      if (lifetime.signal.aborted) return reject(new WorkerDied());
      waiting.add(reject);
      Promise.resolve(call).then(resolve, reject).finally(() => {
        waiting.delete(reject);
        resetTimeout();
      });
    });

  return {
    api,
    guard,
    terminate,
    get alive(): boolean {
      return !lifetime.signal.aborted;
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

/** A worker that is started on first use, and again after it dies. */
export class EngineHost {
  #engine: EngineWorker | undefined;
  #isClosed = false;

  /** Starts over with a new worker if this one dies meanwhile. */
  async use<T>(use: (engine: EngineWorker) => Promise<T>): Promise<T> {
    for (let restarts = 0;; restarts++) {
      if (!this.#engine?.alive) this.#engine = spawnEngine();
      try {
        return await use(this.#engine);
      } catch (cause) {
        if (!(cause instanceof WorkerDied) || this.#isClosed || restarts === RESTARTS) throw cause;
      }
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#engine?.terminate();
  }
}

const pageHost = /* @__PURE__ */ new EngineHost();

/** Uses the worker that the whole page shares. */
export function withEngine<T>(use: (engine: EngineWorker) => Promise<T>): Promise<T> {
  return pageHost.use(use);
}

/** An object that lives in a worker, the page's by default. If that dies, it is opened again. */
export class WorkerSession<Session extends { [releaseProxy](): void }> {
  readonly #open: (engine: EngineWorker) => Promise<Session>;
  #current: { engine: EngineWorker; session: Promise<Session> } | undefined;

  /** `open` creates the object, and restores the state that it had in the last worker. */
  constructor(
    open: (engine: EngineWorker) => Promise<Session>,
    private readonly host: EngineHost = pageHost,
  ) {
    this.#open = open;
  }

  /** As with `withEngine`, `call` starts over if the worker dies, and must guard what it awaits. */
  use<T>(call: (session: Session, engine: EngineWorker) => Promise<T>): Promise<T> {
    return this.host.use(async (engine) => {
      if (this.#current?.engine !== engine) this.#current = { engine, session: this.#open(engine) };
      return call(await this.#current.session, engine);
    });
  }

  close(): void {
    this.#current?.session.then((session) => session[releaseProxy](), () => {});
    this.#current = undefined;
  }
}
