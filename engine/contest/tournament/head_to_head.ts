// What follows from the results between pairs of bots: cycles and ratings.
import { forEachInSlices, type Job } from "../../job.ts";
import { sum } from "../rounds/batch.ts";

/** How one bot did against another. */
export interface PairResult {
  /** Its share of the points that the two took in the rounds they shared. */
  share: number;
  /** Whether its lead is beyond chance, with 95% confidence. */
  sure: boolean;
}

/** Null on the diagonal, and for two that have not met or took no points when they did. */
export type Matrix = (PairResult | null)[][];

/** The first beats the second, the second the third, and the third the first. */
export interface Cycle {
  bots: [number, number, number];
  /** The narrowest of the three wins. */
  share: number;
  /** Whether all three are beyond chance. */
  sure: boolean;
}

const LISTED_CYCLES = 10;

/** How many pairs of bots a slice of work looks at. */
const PAIRS_IN_A_SLICE = 200_000;

/** The clearest cycles of three. */
export function* findCycles(matrix: Matrix): Job<Cycle[]> {
  const beaten = matrix.map((row) => [...row.keys()].filter((bot) => beats(row[bot])));
  // Only the best are kept, since 256 bots can have 700,000 cycles.
  const cycles: Cycle[] = [];
  const isClearer = (sure: boolean, share: number, than: Cycle): boolean =>
    sure === than.sure ? share > than.share : sure;
  yield* forEachInSlices(beaten, Math.ceil(PAIRS_IN_A_SLICE / matrix.length ** 2), (seconds, a) => {
    const toFirst = matrix.map((row, bot) => bot > a && beats(row[a]) ? row[a] : null);
    for (const b of seconds.filter((bot) => bot > a)) {
      for (const c of beaten[b]) {
        const third = toFirst[c];
        if (!third) continue;
        const first = matrix[a][b]!;
        const second = matrix[b][c]!;
        const share = Math.min(first.share, second.share, third.share);
        const sure = first.sure && second.sure && third.sure;
        if (cycles.length === LISTED_CYCLES && !isClearer(sure, share, cycles.at(-1)!)) continue;
        const place = cycles.findLastIndex((other) => !isClearer(sure, share, other)) + 1;
        cycles.splice(place, 0, { bots: [a, b, c], share, sure });
        cycles.splice(LISTED_CYCLES);
      }
    }
  });
  return cycles;
}

function beats(pairResult: PairResult | null): boolean {
  return pairResult !== null && pairResult.share > 0.5;
}

const AVERAGE_RATING = 1500;
const MAX_ITERATIONS = 500;
const TOLERANCE = 1e-7;

/** Each bot also gets one drawn round with an average bot, so that a clean sweep stays finite. */
const IMAGINARY_POINTS = 0.5;

/**
 * Bradley–Terry strengths on the Elo scale: 400 more means ten points for each of the rival's.
 * `points[a][b]` is what a took in the rounds that it shared with b.
 */
export function* ratingsFrom(points: readonly (readonly number[])[]): Job<number[]> {
  const perSlice = Math.ceil(PAIRS_IN_A_SLICE / points.length ** 2);
  let strengths = points.map(() => 1);
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    if (iteration % perSlice === perSlice - 1) yield iteration / MAX_ITERATIONS;
    const before = strengths;
    strengths = improve(points, before);
    if (strengths.every((strength, bot) => Math.abs(strength / before[bot] - 1) < TOLERANCE)) break;
  }
  const levels = strengths.map((strength) => 400 * Math.log10(strength));
  const average = sum(levels) / levels.length;
  return levels.map((level) => Math.round(AVERAGE_RATING + level - average));
}

/** Newman's iteration, which settles far sooner than Zermelo's on lopsided results. */
function improve(points: readonly (readonly number[])[], before: readonly number[]): number[] {
  const strengths = [...before];
  points.forEach((taken, bot) => {
    let won = IMAGINARY_POINTS / (strengths[bot] + 1);
    let lost = won;
    for (let rival = 0; rival < strengths.length; rival++) {
      const together = strengths[bot] + strengths[rival];
      won += taken[rival] * strengths[rival] / together;
      lost += points[rival][bot] / together;
    }
    strengths[bot] = won / lost;
  });
  return strengths;
}
