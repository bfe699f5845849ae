// Runs a contest from a page: its progress, its stored result, and whether that is out of date.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { behaviourOf } from "../../engine/contest/entrant.ts";
import type { Syntax } from "../../engine/contest/game.ts";
import type { MatchScenario } from "../../engine/contest/rounds/batch.ts";
import { isSameConditions } from "../../engine/contest/rounds/conditions.ts";
import type { ProgressOptions, RunOptions } from "../../engine/contest/rounds/scheduler.ts";
import { type Diagnostic, error } from "../../engine/diagnostic.ts";
import type { StoredWork } from "../../platform/store/stored_work.ts";
import { withPool } from "./pool.ts";

/** Runs one long, cancellable job at a time on a pool of workers. */
export class BackgroundJob {
  readonly running: Signal<boolean> = signal(false);
  /** Why the last job failed. */
  readonly problems: Signal<Diagnostic[]> = signal([]);
  #controller: AbortController | undefined;

  /** Does nothing if a job is under way. */
  async run(work: (options: RunOptions) => Promise<void>): Promise<void> {
    if (this.running.peek()) return;
    const { signal } = this.#controller = new AbortController();
    this.running.value = true;
    this.problems.value = [];
    try {
      await withPool((pool) => work({ pool, signal }));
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

/** A report with its plan. The page's settings may have changed since. */
export interface Played<Plan, Report> {
  plan: Plan;
  report: Report;
}

/** Earlier releases also stored runs that played nothing. */
export function hasRounds(played: Played<unknown, { rounds: number }> | null): boolean {
  return Boolean(played?.report.rounds);
}

/** Drawing a report takes processor time from the workers. */
export const SHOW_MILLISECONDS = 400;
export const SAVE_MILLISECONDS = 3000;

/** A match on a page: its live report, and the last one saved. */
export class ContestRun<Plan, Report extends { rounds: number }> extends BackgroundJob {
  readonly #live = signal<Played<Plan, Report> | null>(null);
  readonly shown: ReadonlySignal<Played<Plan, Report> | null> = computed(() =>
    this.running.value ? this.#live.value : this.saved.value
  );

  /** A run replaces the saved result only once it has played a round. */
  constructor(
    private readonly play: (plan: Plan, options: ProgressOptions<Report>) => Promise<Report>,
    readonly saved: StoredWork<Played<Plan, Report> | null>,
  ) {
    super();
  }

  /** Returns the report, unless the run failed or left no result. */
  async start(plan: Plan): Promise<Report | undefined> {
    let latest: Report | undefined;
    const save = (report: Report): void => {
      if (report.rounds === 0) return;
      if (latest) this.saved.value = { plan, report };
      else this.saved.replace({ plan, report });
      latest = report;
    };
    const [showSoon, saveSoon] = [SHOW_MILLISECONDS, SAVE_MILLISECONDS].map(throttle);
    const onProgress = (report: () => Report): void => {
      showSoon(() => this.#live.value = { plan, report: report() });
      saveSoon(() => save(this.#live.peek()!.report));
    };
    await this.run(async (options) => save(await this.play(plan, { ...options, onProgress })));
    this.#live.value = null;
    return this.problems.peek().length > 0 ? undefined : latest;
  }
}

/** Work may take at most this fraction of the time: a table of 256 bots is slow to compute. */
const BUSY_SHARE = 0.1;

/**
 * Returns a function that runs the given work, then skips all work for at least that long. Work
 * that returns a promise lasts until it settles.
 */
export function throttle(milliseconds: number): (work: () => unknown) => void {
  let nextAt = 0;
  return (work) => {
    const start = performance.now();
    if (start < nextAt) return;
    const rest = (): void => {
      nextAt = start + Math.max(milliseconds, (performance.now() - start) / BUSY_SHARE);
    };
    nextAt = Infinity;
    const result = work();
    if (result instanceof Promise) result.then(rest, rest);
    else rest();
  };
}

/** Whether a result for one still holds for the other. Comments and layout do not matter. */
export function isSameContest(
  a: MatchScenario,
  b: MatchScenario,
  syntax: Syntax<unknown>,
): boolean {
  const isSameBot = (one: string, other: string): boolean =>
    one === other || behaviourOf(one, syntax) === behaviourOf(other, syntax);
  return isSameConditions(a, b) &&
    a.programs.length === b.programs.length &&
    a.programs.every((text, team) => isSameBot(text, b.programs[team]));
}
