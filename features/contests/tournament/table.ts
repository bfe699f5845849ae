// The table that a hill shows, worked out from its plan and its stored result.
import type { Syntax } from "../../../engine/contest/game.ts";
import { checkPlan, type TournamentPlan } from "../../../engine/contest/tournament/plan.ts";
import {
  buildReport,
  carryOver,
  type Hill,
  type PlayedMatch,
  type TournamentReport,
} from "../../../engine/contest/tournament/tournament.ts";
import type { Job } from "../../../engine/job.ts";
import { isSameContest } from "../contest_run.ts";
import { type HillResult, matchesIn } from "./kept_hill.ts";

export interface Table {
  hill: Hill;
  report: TournamentReport;
  /** It is the last one played, since none of it holds for the present bots and settings. */
  isStale?: boolean;
}

export interface Tabulation {
  /** The stored rounds that hold for the plan. */
  carried: PlayedMatch[];
  table: Table | null;
}

export function* tabulate(
  plan: TournamentPlan,
  result: HillResult | undefined,
  syntax: Syntax<unknown>,
): Job<Tabulation> {
  if (!result) return { carried: [], table: null };
  const last = { plan: result.plan, matches: (yield* matchesIn(result)) ?? [] };
  if (last.matches.length > 0 && checkPlan(plan, syntax).ok) {
    const hill = yield* carryOver(plan, last, syntax);
    if (hill.matches.length > 0) {
      const table = { hill, report: yield* buildReport(hill, syntax) };
      return { carried: hill.matches, table };
    }
  }
  const report = result.report ?? (yield* buildReport(last, syntax));
  const isStale = !isSamePlan(last.plan, plan, syntax);
  return { carried: [], table: { hill: last, report, isStale } };
}

function isSamePlan(a: TournamentPlan, b: TournamentPlan, syntax: Syntax<unknown>): boolean {
  const [first, second] = [a, b].map(({ conditions, entrants }) => ({
    ...conditions,
    programs: entrants.map(({ text }) => text),
  }));
  return a.groupSize === b.groupSize && a.rounds === b.rounds && a.cap === b.cap &&
    isSameContest(first, second, syntax);
}
