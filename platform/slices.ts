// Long work on the page's own thread, with pauses in which the page can paint and take a tap.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Job } from "../engine/job.ts";

const SLICE_MILLISECONDS = 12;

/** Shared by all jobs, or several short ones in a row would add up to one long task. */
let resumedAt = 0;

/** Not by a timer, which a hidden tab gets only once a second. */
async function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  resumedAt = performance.now();
}

/** For an async loop. */
export async function pauseIfDue(): Promise<void> {
  if (performance.now() - resumedAt >= SLICE_MILLISECONDS) await pause();
}

/** Runs a job to its end. `onPause` gets the share that is done, and is waited for. */
export async function inSlices<T>(job: Job<T>, onPause?: (done: number) => unknown): Promise<T> {
  let slice = job.next();
  if (slice.done) return slice.value;
  for (; !slice.done; slice = job.next()) {
    if (performance.now() - resumedAt < SLICE_MILLISECONDS) continue;
    await onPause?.(slice.value);
    await pause();
  }
  // What the caller does with a long job's result is seldom small.
  await pause();
  return slice.value;
}

export interface Outcome<T> {
  /** That of the last job that finished. */
  value: T;
  /** Settles when the present job ends or is dropped. Absent once `value` is up to date. */
  pending?: Promise<void>;
}

/**
 * A computed signal whose value takes a job to work out. A job that never yields gives it at once.
 * When a signal that `start` read changes, the job under way is dropped.
 */
export function computedInSlices<T>(start: () => Job<T>, initial: T): ReadonlySignal<Outcome<T>> {
  let latest = initial;
  let present: Job<T> | undefined;
  const run = computed((): ReadonlySignal<Outcome<T>> => {
    present?.return(latest);
    const job = present = start();
    const first = job.next();
    if (first.done) return signal({ value: latest = first.value });
    const pending = pause().then(() => inSlices(job)).then((value) => {
      if (job === present) outcome.value = { value: latest = value };
    });
    const outcome = signal<Outcome<T>>({ value: latest, pending });
    return outcome;
  });
  return computed(() => run.value.value);
}
