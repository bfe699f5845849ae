import { error, type Parsed, refuse } from "../../engine/diagnostic.ts";
import type { Grade, Level } from "../../engine/levels/level.ts";
import { type Pull, runSliced } from "../../platform/worker/slices.ts";
import { withEngine, WorkerSession } from "../../platform/worker/engine.ts";

/** Grades programs in the page's worker, one at a time: a new call drops the one before. */
export class Grader {
  readonly #session = new WorkerSession(({ api, guard }) => guard(api.openGrading()));

  /** Undefined if it was dropped, or is no longer wanted. */
  grade(
    level: Level,
    text: string,
    pull: Pull = { wanted: () => true },
  ): Promise<Parsed<Grade> | undefined> {
    return runSliced(this.#session, (session) => session.grade(level, text), pull);
  }

  close(): void {
    this.#session.close();
  }
}

/** The second half of the check on a level from outside, after `readLevel`. */
export function checkPlayable(level: Level): Promise<Parsed<Level>> {
  return withEngine(({ api, guard }) => guard(api.checkLevel(level))).catch(engineFailure);
}

export function engineFailure(cause: unknown): Parsed<never> {
  return refuse(error("engine.failed", { reason: String(cause) }));
}
