import { median } from "./measure.ts";

const PAIRS = 5;

/**
 * Times a job on one worker and on two, by the clock, and prints the gain. The runs of a pair are
 * back to back, and go first in turn, so that a machine's drift falls on both alike.
 */
export async function compareWorkers(
  name: string,
  secondsOn: (workers: number) => Promise<number>,
): Promise<void> {
  const [alone, together]: number[][] = [[], []];
  for (let pair = 0; pair < PAIRS; pair++) {
    for (const workers of pair % 2 === 0 ? [1, 2] : [2, 1]) {
      (workers === 1 ? alone : together).push(await secondsOn(workers));
    }
  }
  const gains = alone.map((seconds, pair) => seconds / together[pair]);
  const [one, two] = [alone, together].map((times) => median(times).toFixed(1));
  const [gain, least, most] = [median(gains), Math.min(...gains), Math.max(...gains)]
    .map((ratio) => ratio.toFixed(2));
  console.log(`  ${name}: ${one} s and ${two} s, ${gain} times (${least} to ${most})`);
}
