// What a worker is sent, and what it sends back.
import type { Conditions } from "./conditions.ts";
import type { RoundCourse } from "./course.ts";

/** The scenario whose seed is a match's seed. */
export interface MatchScenario extends Conditions {
  programs: string[];
}

/** Consecutive rounds of one match. */
export interface Series {
  scenario: MatchScenario;
  firstRound: number;
  rounds: number;
  /** The rounds before this one have their course noted. */
  measuredUntil?: number;
}

/** To be played in order. A long list may make each series when it is asked for. */
export type SeriesList = Pick<readonly Series[], "length" | "at">;

/** What a worker plays in one task: a part of one series, or several short ones. */
export type Batch = Series[];

/** How a round ended. The arrays have an entry for each team. */
export interface RoundOutcome {
  tick: number;
  winner: number | null;
  sizes: number[];
  scores: number[];
  course?: RoundCourse;
}

/** What counts of a round. */
export type RoundResult = Pick<RoundOutcome, "winner" | "scores">;

export interface PlayedBatch {
  /** For each series, its rounds. */
  outcomes: PackedOutcomes[];
  /** For each series, those of its first rounds that were measured. */
  courses?: RoundCourse[][];
  /** What the rounds cost, in the units of `effort.ts`. */
  effort: number;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Each value as a fraction of the total. They are equal if the total is 0. */
export function sharesOf(values: readonly number[]): number[] {
  const total = sum(values);
  return values.map((value) => total > 0 ? value / total : 1 / values.length);
}

/**
 * Outcomes as one row of numbers. A snake round is over in a tenth of a millisecond, so copying its
 * objects between threads would take several percent of the time.
 */
export type PackedOutcomes = number[];

const NO_WINNER = -1;

export function packOutcomes(outcomes: readonly RoundOutcome[]): PackedOutcomes {
  const packed: PackedOutcomes = [];
  for (const { tick, winner, sizes, scores } of outcomes) {
    packed.push(tick, winner ?? NO_WINNER, sizes.length, ...sizes, ...scores);
  }
  return packed;
}

export function unpackOutcomes(
  packed: PackedOutcomes,
  courses: readonly RoundCourse[] = [],
): RoundOutcome[] {
  const outcomes: RoundOutcome[] = [];
  for (let at = 0; at < packed.length;) {
    const tick = packed[at++];
    const winner = packed[at++];
    const teams = packed[at++];
    const sizes = packed.slice(at, at += teams);
    const scores = packed.slice(at, at += teams);
    outcomes.push({ tick, winner: winner === NO_WINNER ? null : winner, sizes, scores });
  }
  courses.forEach((course, round) => outcomes[round].course = course);
  return outcomes;
}
