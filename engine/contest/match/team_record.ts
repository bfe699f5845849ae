import { type Outcome, sharesOf } from "../rounds/batch.ts";
import { type Estimate, Sample } from "./sample.ts";

/** A round of a match, counted from 0, with the seed that replays it. */
export interface Round extends Outcome {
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
  /** Its part of all the points. */
  share: Estimate;
}

export function isLoss({ winner, scores }: Outcome, team: number): boolean {
  return winner === null ? scores[team] < Math.max(...scores) : winner !== team;
}

/** One team's results over any number of rounds, in constant memory. */
export class TeamRecord {
  readonly #wins = new Sample();
  readonly #draws = new Sample();
  readonly #share = new Sample();
  #score = 0;

  add(outcome: Outcome, team: number): void {
    this.#wins.add(Number(outcome.winner === team));
    this.#draws.add(Number(outcome.winner === null && !isLoss(outcome, team)));
    this.#share.add(sharesOf(outcome.scores)[team]);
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
export function isWorse(round: Outcome, than: Outcome, team: number): boolean {
  const gap = sharesOf(round.sizes)[team] - sharesOf(than.sizes)[team];
  return gap === 0 ? round.tick < than.tick : gap < 0;
}
