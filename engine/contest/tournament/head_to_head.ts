// What follows from the results between pairs of bots: cycles and ratings.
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

/** The clearest cycles of three. */
export function findCycles(matrix: Matrix): Cycle[] {
  const beaten = matrix.map((row) => [...row.keys()].filter((bot) => beats(row[bot])));
  const cycles: Cycle[] = [];
  for (const a of matrix.keys()) {
    for (const b of beaten[a].filter((bot) => bot > a)) {
      for (const c of beaten[b].filter((bot) => bot > a && beats(matrix[bot][a]))) {
        const wins = [matrix[a][b]!, matrix[b][c]!, matrix[c][a]!];
        const share = Math.min(...wins.map((win) => win.share));
        cycles.push({ bots: [a, b, c], share, sure: wins.every((win) => win.sure) });
      }
    }
  }
  return cycles
    .sort((x, y) => Number(y.sure) - Number(x.sure) || y.share - x.share)
    .slice(0, LISTED_CYCLES);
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
export function ratingsFrom(points: readonly (readonly number[])[]): number[] {
  let strengths = points.map(() => 1);
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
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
    strengths.forEach((rivalStrength, rival) => {
      const together = strengths[bot] + rivalStrength;
      won += taken[rival] * rivalStrength / together;
      lost += points[rival][bot] / together;
    });
    strengths[bot] = won / lost;
  });
  return strengths;
}
