// By how much a match's teams win and lose. Wins alone cannot rank two bots that always lose.
import { type RoundOutcome, sharesOf, sum } from "../rounds/batch.ts";
import { nextSampleTick, type RoundCourse } from "../rounds/course.ts";

/** A match notes the course of only its first rounds, so that a long one is no slower for it. */
export const MEASURED_ROUNDS = 100;

export interface TeamMargins {
  /** Its mean size at the end, over all the rounds. */
  size: number;
  /** The measured rounds in which it was wiped out, and the mean tick of that. */
  wipedOut: number;
  lasted: number | null;
  /** Its mean share of all the teams' sizes at first contact. Null if there never was one. */
  contactShare: number | null;
  /** Its mean size at each of `growthTicks`. A round that is over counts as it ended. */
  growth: number[];
}

export interface Margins {
  /** The rounds whose course was noted. */
  measuredRounds: number;
  teams: TeamMargins[];
  growthTicks: number[];
  /** How many of all the rounds had no winner, and the first of them, counted from 0. */
  stalemates: number;
  firstStalemate: number | null;
}

/** The curves stop once this share of the rounds is over, or one long round would flatten them. */
const CURVE_SHARE = 0.9;

type MeasuredRound = RoundOutcome & { course: RoundCourse };

/** Takes a match's rounds in order. */
export class MarginTally {
  readonly #measured: MeasuredRound[] = [];
  readonly #sizes: number[];
  #rounds = 0;
  #stalemates = 0;
  #firstStalemate: number | null = null;

  constructor(teams: number) {
    this.#sizes = new Array(teams).fill(0);
  }

  add(outcome: RoundOutcome): void {
    const { course, sizes, winner } = outcome;
    if (course) this.#measured.push({ ...outcome, course });
    for (let team = 0; team < sizes.length; team++) this.#sizes[team] += sizes[team];
    if (winner === null) {
      this.#stalemates++;
      this.#firstStalemate ??= this.#rounds;
    }
    this.#rounds++;
  }

  /** Undefined until a round has been measured. */
  margins(): Margins | undefined {
    const measured = this.#measured;
    if (measured.length === 0) return undefined;
    const growthTicks = growthTicksOf(measured);
    const teams = this.#sizes.map((total, team): TeamMargins => {
      const outAt = measured.map(({ course }) => course.outAt[team]);
      return {
        size: total / this.#rounds,
        wipedOut: outAt.filter((tick) => tick !== null).length,
        lasted: meanOf(outAt),
        contactShare: meanOf(
          measured.map(({ course: { atContact } }) => atContact && sharesOf(atContact)[team]),
        ),
        growth: growthTicks.map((_, at) =>
          meanOf(measured.map(({ course, sizes }) => (course.samples[at] ?? sizes)[team]))!
        ),
      };
    });
    return {
      measuredRounds: measured.length,
      teams,
      growthTicks,
      stalemates: this.#stalemates,
      firstStalemate: this.#firstStalemate,
    };
  }
}

function growthTicksOf(rounds: readonly RoundOutcome[]): number[] {
  const ends = rounds.map(({ tick }) => tick).sort((a, b) => a - b);
  const end = ends[Math.ceil(CURVE_SHARE * ends.length) - 1];
  const ticks = [0];
  // No round goes past the last end, so a sample that is due later is also the size there.
  while (ticks.at(-1)! < end) ticks.push(Math.min(nextSampleTick(ticks.at(-1)!), ends.at(-1)!));
  return ticks;
}

/** The mean of those that are not null, or null if all are. */
export function meanOf(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? sum(known) / known.length : null;
}
