/**
 * Long work, cut into slices of a few milliseconds. It yields the share that is done, 0 to 1, so
 * that whoever drives it can show progress or drop it.
 */
export type Job<T> = Generator<number, T, void>;

export function finish<T>(job: Job<T>): T {
  for (;;) {
    const slice = job.next();
    if (slice.done) return slice.value;
  }
}

/** A loop as a job. One of at most `perSlice` items never yields. */
export function* forEachInSlices<T>(
  items: readonly T[],
  perSlice: number,
  use: (item: T, index: number) => void,
): Job<void> {
  for (let from = 0; from < items.length; from += perSlice) {
    if (from > 0) yield from / items.length;
    items.slice(from, from + perSlice).forEach((item, offset) => use(item, from + offset));
  }
}

export type Slice<T> =
  | { state: "done"; value: T }
  | { state: "working"; job: number; progress: number }
  /** A later job has taken its slot. */
  | { state: "dropped" };

const SLICE_MILLISECONDS = 12;

/** Runs jobs a slice at a time for a caller that pulls. A slot holds only its latest job. */
export class JobRunner {
  readonly #clock: () => number;
  readonly #running = new Map<string, { id: number; job: Job<unknown> }>();
  #started = 0;

  /** The clock counts milliseconds. It decides only where slices end, never a result. */
  constructor(clock: () => number) {
    this.#clock = clock;
  }

  start<T>(slot: string, job: Job<T>): Slice<T> {
    const id = ++this.#started;
    this.#running.set(slot, { id, job });
    return this.resume(id) as Slice<T>;
  }

  resume(id: number): Slice<unknown> {
    const found = [...this.#running].find(([, running]) => running.id === id);
    if (!found) return { state: "dropped" };
    const [slot, { job }] = found;
    const deadline = this.#clock() + SLICE_MILLISECONDS;
    for (;;) {
      const { done, value } = job.next();
      if (done) {
        this.#running.delete(slot);
        return { state: "done", value };
      }
      if (this.#clock() >= deadline) return { state: "working", job: id, progress: value };
    }
  }

  clear(): void {
    this.#running.clear();
  }
}
