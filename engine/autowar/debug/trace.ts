import type { Job } from "../../job.ts";
import type { TraceEntry } from "../types.ts";
import { type AutoWarHistory, battleAt, findDeath, replaySteps } from "./replay.ts";

const TRACE_TICKS = 16;
const TRACE_ENTRIES = 40;

export function* traceRobot(
  { robot }: { robot: number },
  history: AutoWarHistory,
): Job<TraceEntry[]> {
  const present = yield* battleAt(history, history.now);
  const death = yield* findDeath(history, present, robot);
  const until = death ? { tick: death.moment.tick, step: death.moment.step + 1 } : history.now;

  const battle = yield* battleAt(history, { tick: Math.max(0, until.tick - TRACE_TICKS), step: 0 });
  const entries: TraceEntry[] = [];
  yield* replaySteps(battle, until, (step, moment) => {
    if (step.actor === robot || step.target?.robot === robot) entries.push({ moment, step });
  });
  return entries.slice(-TRACE_ENTRIES);
}
