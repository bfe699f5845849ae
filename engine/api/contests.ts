import { LOCAL_POOL } from "../contest/jobs.ts";
import { type MatchPlan, type MatchReport, playMatch as playOn } from "../contest/match/match.ts";
import type { Pool } from "../contest/rounds/pool.ts";
import { readBattleScenario } from "../contest/scenario.ts";
import { planSchema, type TournamentPlan } from "../contest/tournament/plan.ts";
import { playRoundRobin, type TournamentReport } from "../contest/tournament/tournament.ts";
import { unwrap } from "../diagnostic.ts";
import { BATTLE_GAMES } from "../games.ts";
import { readShape } from "../schema.ts";

export interface ContestOptions<Report> {
  /** Aborting it ends the contest with the rounds that are done. */
  signal?: AbortSignal;
  /** Call `report` for the results so far. */
  onProgress?(report: () => Report): void;
}

/** Each batch is a task of its own, so that the caller's timers and events get their turn. */
const CALLING_THREAD: Pool = {
  size: 1,
  play: (batch) =>
    new Promise((resolve) => setTimeout(resolve))
      .then(() => LOCAL_POOL.play(batch)),
};

/** Rejects with an `InputError` if the plan or a program is wrong. */
export async function playMatch(
  plan: MatchPlan,
  options: ContestOptions<MatchReport> = {},
): Promise<MatchReport> {
  const scenario = unwrap(readBattleScenario(BATTLE_GAMES, plan.scenario));
  return await playOn({ ...plan, scenario }, { ...options, pool: CALLING_THREAD });
}

/** Rejects with an `InputError` if the plan is wrong. A bot with a mistake is only left out. */
export async function playTournament(
  plan: TournamentPlan,
  options: ContestOptions<TournamentReport> = {},
): Promise<TournamentReport> {
  const { syntax } = BATTLE_GAMES[unwrap(readShape(planSchema, plan)).conditions.game];
  return await playRoundRobin(plan, syntax, { ...options, pool: CALLING_THREAD });
}
