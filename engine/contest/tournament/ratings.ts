import { sum } from "../rounds/batch.ts";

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
