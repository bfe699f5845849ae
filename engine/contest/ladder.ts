import type { BattleGameId } from "../descriptors.ts";
import { type MatchPlan, type MatchReport, MatchTally } from "./match/match.ts";
import { type Estimate, Sample } from "./match/statistics.ts";
import { sharesOf } from "./rounds/batch.ts";
import { playSeries, type ProgressOptions } from "./rounds/scheduler.ts";

/** The same for every player, so that a rung cannot be won by trying seeds. */
export const LADDER = { seed: 1, rounds: 100 } as const;

export interface BenchmarkReport {
  rounds: number;
  complete: boolean;
  /** The bot's share of all the points. */
  share: Estimate;
  /** A duel with each rung, in which the bot is team 0. */
  duels: MatchReport[];
}

export function rungPlan(game: BattleGameId, bot: string, rung: string): MatchPlan {
  return { scenario: { game, seed: LADDER.seed, programs: [bot, rung] }, rounds: LADDER.rounds };
}

/** A rung is won by outscoring it over a whole duel. */
export function isRungWon({ rounds, teams: [bot, rung] }: MatchReport): boolean {
  return rounds === LADDER.rounds && bot.score > rung.score;
}

/** Plays a bot against every rung. */
export async function playBenchmark(
  game: BattleGameId,
  bot: string,
  rungs: readonly string[],
  options: ProgressOptions<BenchmarkReport>,
): Promise<BenchmarkReport> {
  const plans = rungs.map((rung) => rungPlan(game, bot, rung));
  const tallies = plans.map((plan) => new MatchTally(plan));
  const share = new Sample();
  const report = (complete: boolean): BenchmarkReport => ({
    rounds: share.count,
    complete,
    share: share.estimate(),
    duels: tallies.map((tally, rung) => tally.report(share.count >= (rung + 1) * LADDER.rounds)),
  });
  return report(
    await playSeries(plans.map((plan) => ({ ...plan, firstRound: 0 })), options, {
      onRound(outcome, rung): void {
        tallies[rung].add(outcome);
        share.add(sharesOf(outcome.scores)[0]);
      },
      onBatch: () => options.onProgress?.(() => report(false)),
    }),
  );
}
