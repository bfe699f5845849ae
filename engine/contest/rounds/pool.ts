import type { Batch, PlayedBatch } from "./batch.ts";

/** Plays batches of rounds, or other tasks, on one thread or several. */
export interface Pool<Task = Batch, Result = PlayedBatch> {
  /** How many tasks it can play at once. */
  readonly size: number;
  play(task: Task): Promise<Result>;
}

export interface PoolWorker<Task = Batch, Result = PlayedBatch> {
  /** Settles when it has loaded. Until then the others take the work. */
  ready: Promise<unknown>;
  play(task: Task): Promise<Result>;
  close(): void;
}

/** A worker holds spare tasks, so that it never waits for the thread that hands them out. */
export const TASKS_PER_WORKER = 3;

interface QueuedTask<Task, Result> {
  task: Task;
  resolve(result: Promise<Result>): void;
}

interface WorkerLoad<Task, Result> {
  worker: PoolWorker<Task, Result>;
  /** Tasks sent to it and not yet answered. */
  load: number;
}

/** Shares tasks among up to `size` workers, which it starts when work is left waiting. */
export class WorkerPool<Task = Batch, Result = PlayedBatch> implements Pool<Task, Result> {
  readonly #workers: PoolWorker<Task, Result>[] = [];
  readonly #loads: WorkerLoad<Task, Result>[] = [];
  readonly #waiting: QueuedTask<Task, Result>[] = [];

  constructor(
    readonly size: number,
    private readonly spawn: (index: number) => PoolWorker<Task, Result>,
  ) {}

  play(task: Task): Promise<Result> {
    return new Promise((resolve) => {
      this.#waiting.push({ task, resolve });
      const isBusy = this.#loads.every(({ load }) => load > 0);
      if (isBusy && this.#workers.length < this.size) this.#addWorker();
      this.#dispatch();
    });
  }

  /** Ends the workers, and with them whatever they are playing. */
  close(): void {
    this.#waiting.length = 0;
    this.#workers.forEach((worker) => worker.close());
  }

  #addWorker(): void {
    const worker = this.spawn(this.#workers.length);
    this.#workers.push(worker);
    // A worker that failed to load joins too: its first task reports the failure.
    const join = (): void => {
      this.#loads.push({ worker, load: 0 });
      this.#dispatch();
    };
    worker.ready.then(join, join);
  }

  #dispatch(): void {
    while (this.#waiting.length > 0 && this.#loads.length > 0) {
      const slot = this.#loads.reduce((a, b) => b.load < a.load ? b : a);
      if (slot.load >= TASKS_PER_WORKER) return;
      const { task, resolve } = this.#waiting.shift()!;
      slot.load++;
      resolve(
        slot.worker.play(task).finally(() => {
          slot.load--;
          this.#dispatch();
        }),
      );
    }
  }
}
