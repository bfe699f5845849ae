// The shapes of the results that the contest pages store.
import * as v from "valibot";
import type { MatchReport } from "../../engine/contest/match/match.ts";
import type { TournamentReport } from "../../engine/contest/tournament/tournament.ts";
import type { TrainingResult } from "../../engine/contest/trainer/finish.ts";
import type { Played } from "./contest_run.ts";

type Schema<T> = v.GenericSchema<unknown, T>;

const number = v.number();
const estimate = v.object({ value: number, low: number, high: number });
const progress = { rounds: number, complete: v.boolean() };

const round = v.object({
  round: number,
  seed: number,
  tick: number,
  winner: v.nullable(number),
  sizes: v.array(number),
  scores: v.array(number),
});

const teamResult = {
  wins: number,
  draws: number,
  losses: number,
  score: number,
  winRate: estimate,
  drawRate: estimate,
  share: estimate,
};

const margins = v.object({
  measuredRounds: number,
  teams: v.array(v.object({
    size: number,
    wipedOut: number,
    lasted: v.nullable(number),
    contactShare: v.nullable(number),
    growth: v.array(number),
  })),
  growthTicks: v.array(number),
  stalemates: number,
  firstStalemate: v.nullable(number),
});

export const matchReportSchema: Schema<MatchReport> = v.object({
  ...progress,
  teams: v.array(v.object({ ...teamResult, worstLoss: v.nullable(round) })),
  verdict: v.object({
    kind: v.picklist(["better", "level", "too-close"]),
    leader: number,
    runnerUp: number,
  }),
  firstRounds: v.array(round),
  margins: v.optional(margins),
});

const pairResult = { share: number, sure: v.boolean() };

const diagnostic = v.object({
  code: v.string(),
  severity: v.literal("error"),
  values: v.record(v.string(), v.union([v.string(), number])),
});

export const tournamentReportSchema: Schema<TournamentReport> = v.object({
  ...progress,
  plannedRounds: number,
  standings: v.array(
    v.object({ rank: number, name: v.string(), entrant: number, rating: number, ...teamResult }),
  ),
  matrix: v.array(v.array(v.nullable(v.object(pairResult)))),
  cycles: v.array(v.object({ bots: v.tuple([number, number, number]), ...pairResult })),
  unplayed: v.optional(v.array(v.string())),
  excluded: v.array(v.object({ name: v.string(), reason: diagnostic })),
});

export const trainingResultSchema: Schema<TrainingResult> = v.object({
  text: v.string(),
  generations: number,
  exam: v.nullable(v.object({ rounds: number, before: estimate, after: estimate, gain: estimate })),
});

export function playedSchema<Plan, Report>(
  plan: Schema<Plan>,
  report: Schema<Report>,
): Schema<Played<Plan, Report> | null> {
  return v.nullable(v.object({ plan, report }));
}
