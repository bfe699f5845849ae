import type { Batch, PlayedBatch } from "./batch.ts";

/** Whatever plays batches: one thread, or several. */
export interface Pool {
  /** How many batches it can play at once. */
  readonly size: number;
  play(batch: Batch): Promise<PlayedBatch>;
}

export interface PoolWorker {
  /** Settles when it has loaded. Until then the others take the work. */
  ready: Promise<unknown>;
  play(batch: Batch): Promise<PlayedBatch>;
  close(): void;
}

/** A worker holds a second batch, so that it never waits for the thread that hands them out. */
export const BATCHES_PER_WORKER = 2;

interface Order {
  batch: Batch;
  resolve(played: Promise<PlayedBatch>): void;
}

interface Lane {
  worker: PoolWorker;
  load: number;
}

/** Shares batches among up to `size` workers, which it starts when work is left waiting. */
export class WorkerPool implements Pool {
  readonly #workers: PoolWorker[] = [];
  readonly #lanes: Lane[] = [];
  readonly #waiting: Order[] = [];

  constructor(readonly size: number, private readonly spawn: (index: number) => PoolWorker) {}

  play(batch: Batch): Promise<PlayedBatch> {
    return new Promise((resolve) => {
      this.#waiting.push({ batch, resolve });
      const isBusy = this.#lanes.every(({ load }) => load > 0);
      if (isBusy && this.#workers.length < this.size) this.#grow();
      this.#dispatch();
    });
  }

  /** Ends the workers, and with them whatever they are playing. */
  close(): void {
    this.#waiting.length = 0;
    this.#workers.forEach((worker) => worker.close());
  }

  #grow(): void {
    const worker = this.spawn(this.#workers.length);
    this.#workers.push(worker);
    // A worker that failed to load joins too: its first batch reports the failure.
    const join = (): void => {
      this.#lanes.push({ worker, load: 0 });
      this.#dispatch();
    };
    worker.ready.then(join, join);
  }

  #dispatch(): void {
    while (this.#waiting.length > 0 && this.#lanes.length > 0) {
      const lane = this.#lanes.reduce((a, b) => b.load < a.load ? b : a);
      if (lane.load >= BATCHES_PER_WORKER) return;
      const { batch, resolve } = this.#waiting.shift()!;
      lane.load++;
      resolve(
        lane.worker.play(batch).finally(() => {
          lane.load--;
          this.#dispatch();
        }),
      );
    }
  }
}
