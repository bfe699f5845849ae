import { type Signal, signal } from "@preact/signals";
import type { Venue } from "../../engine/contest/rounds/scheduler.ts";
import { type Diagnostic, error } from "../../engine/diagnostic.ts";
import { withPool } from "./pool.ts";

/** One long job at a time on the workers. */
export class Activity {
  readonly running: Signal<boolean> = signal(false);
  /** Why the last job failed. */
  readonly problems: Signal<Diagnostic[]> = signal([]);
  #controller: AbortController | undefined;

  /** Does nothing if a job is under way. */
  async run(job: (venue: Venue) => Promise<void>): Promise<void> {
    if (this.running.peek()) return;
    const { signal } = this.#controller = new AbortController();
    this.running.value = true;
    this.problems.value = [];
    try {
      await withPool((pool) => job({ pool, signal }));
    } catch (cause) {
      this.problems.value = [error("engine.failed", { reason: String(cause) })];
    } finally {
      this.running.value = false;
    }
  }

  stop(): void {
    this.#controller?.abort();
  }
}
