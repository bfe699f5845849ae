// Runs a contest from a page: its progress, its stored result, and whether that is out of date.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { MatchScenario } from "../../engine/contest/rounds/batch.ts";
import { isSameConditions } from "../../engine/contest/rounds/conditions.ts";
import type { Venue, Watched } from "../../engine/contest/rounds/scheduler.ts";
import { type Diagnostic, error } from "../../engine/diagnostic.ts";
import type { BuiltIn } from "../../platform/game_views.ts";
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

/** Work may take no more than this part of the time: a table of 256 bots is slow to draw up. */
const BUSY_SHARE = 0.1;

/** A gate that does the work it is given, then drops all work for at least that long. */
export function atMostEvery(milliseconds: number): (work: () => void) => void {
  let opensAt = 0;
  return (work) => {
    const start = performance.now();
    if (start < opensAt) return;
    work();
    opensAt = start + Math.max(milliseconds, (performance.now() - start) / BUSY_SHARE);
  };
}

/** A built-in bot is the same bot whichever language its comments are in. */
export function isSameBot(a: string, b: string, builtIns: readonly BuiltIn[]): boolean {
  return a === b ||
    builtIns.some(({ text }) => [a, b].every((one) => Object.values(text).includes(one)));
}

/** Whether a result for one still holds for the other. */
export function isSameContest(
  a: MatchScenario,
  b: MatchScenario,
  builtIns: readonly BuiltIn[] = [],
): boolean {
  return isSameConditions(a, b) &&
    a.programs.length === b.programs.length &&
    a.programs.every((text, team) => isSameBot(text, b.programs[team], builtIns));
}
