// Running totals and confidence intervals over any number of rounds.
import { type RoundOutcome, type RoundResult, sharesOf } from "../rounds/batch.ts";

/** A measured value with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** The normal quantile for a two-sided 95% interval. */
export const Z_95 = 1.96;

/** Observations between 0 and 1, in constant memory. */
export class Sample {
  count = 0;
  total = 0;
  #squares = 0;

  add(observation: number): void {
    this.count++;
    this.total += observation;
    this.#squares += observation * observation;
  }

  /** 0 while there is no observation. */
  get mean(): number {
    return this.count > 0 ? this.total / this.count : 0;
  }

  /**
   * The mean with its Agresti–Coull interval: z² imaginary observations, half of them 0 and half 1,
   * keep a short or one-sided run from looking certain.
   */
  estimate(z: number = Z_95): Estimate {
    const imaginary = z * z;
    const count = this.count + imaginary;
    const centre = (this.total + imaginary / 2) / count;
    const variance = (this.#squares + imaginary / 2) / count - centre * centre;
    const margin = z * Math.sqrt(variance / count);
    const value = this.mean;
    return {
      value,
      low: Math.min(value, Math.max(0, centre - margin)),
      high: Math.max(value, Math.min(1, centre + margin)),
    };
  }
}

/** A difference between −1 and 1, as an observation for a `Sample`. One half means level. */
export function centred(difference: number): number {
  return (1 + difference) / 2;
}

/** A round of a match, counted from 0, with the seed that replays it. */
export interface Round extends Omit<RoundOutcome, "course"> {
  round: number;
  seed: number;
}

export interface TeamResult {
  wins: number;
  /** Rounds that had no winner and in which this team tied for first. */
  draws: number;
  losses: number;
  /** The sum that the game's rules count: wins and shares of draws, or final lengths. */
  score: number;
  winRate: Estimate;
  drawRate: Estimate;
  /** Its share of all the points. */
  share: Estimate;
}

export function isLoss({ winner, scores }: RoundResult, team: number): boolean {
  return winner === null ? scores.some((score) => score > scores[team]) : winner !== team;
}

/** One team's results over any number of rounds, in constant memory. */
export class TeamRecord {
  readonly #wins = new Sample();
  readonly #draws = new Sample();
  readonly #share = new Sample();
  #score = 0;

  /** `share` saves working it out again, for a caller that has it. */
  add(outcome: RoundResult, team: number, share: number = sharesOf(outcome.scores)[team]): void {
    this.#wins.add(Number(outcome.winner === team));
    this.#draws.add(Number(outcome.winner === null && !isLoss(outcome, team)));
    this.#share.add(share);
    this.#score += outcome.scores[team];
  }

  result(): TeamResult {
    const wins = this.#wins.total;
    const draws = this.#draws.total;
    return {
      wins,
      draws,
      losses: this.#wins.count - wins - draws,
      score: this.#score,
      winRate: this.#wins.estimate(),
      drawRate: this.#draws.estimate(),
      share: this.#share.estimate(),
    };
  }
}

/** Whether the team kept less of the field in this round than in that one, or as little sooner. */
export function isWorse(round: RoundOutcome, than: RoundOutcome, team: number): boolean {
  const gap = sharesOf(round.sizes)[team] - sharesOf(than.sizes)[team];
  return gap === 0 ? round.tick < than.tick : gap < 0;
}
