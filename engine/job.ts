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
