import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Watched } from "../../engine/contest/rounds/scheduler.ts";
import { Activity } from "./activity.ts";
import { atMostEvery } from "./throttle.ts";

/** A report with the plan that it answers, which the page's settings may have left behind. */
export interface Played<Plan, Report> {
  plan: Plan;
  report: Report;
}

/** Drawing a report takes its time from the workers. */
const SHOW_MILLISECONDS = 400;
const KEEP_MILLISECONDS = 3000;

/** A match, a tournament or a benchmark on a page: its live report, and the last one kept. */
export class ContestRun<Plan, Report> extends Activity {
  readonly #live = signal<Played<Plan, Report> | null>(null);
  readonly shown: ReadonlySignal<Played<Plan, Report> | null> = computed(() =>
    this.running.value ? this.#live.value : this.kept.value
  );

  /** With a stored signal for `kept`, a reload or a visit to the debugger loses nothing. */
  constructor(
    private readonly play: (plan: Plan, venue: Watched<Report>) => Promise<Report>,
    private readonly kept: Signal<Played<Plan, Report> | null> = signal(null),
  ) {
    super();
  }

  start(plan: Plan): Promise<void> {
    const [show, keep] = [SHOW_MILLISECONDS, KEEP_MILLISECONDS].map(atMostEvery);
    const onProgress = (report: () => Report): void => {
      show(() => this.#live.value = { plan, report: report() });
      keep(() => this.kept.value = this.#live.peek());
    };
    return this.run(async (venue) => {
      this.kept.value = { plan, report: await this.play(plan, { ...venue, onProgress }) };
    }).finally(() => this.#live.value = null);
  }
}
