import { type Batch, EFFORT_PER_MILLISECOND, sum } from "./batch.ts";

const USUAL_EFFORT = 30 * EFFORT_PER_MILLISECOND;
/** A smaller batch would cost more to send than to play. */
const LEAST_EFFORT = EFFORT_PER_MILLISECOND;
const MAX_ROUNDS = 500;

/** How fast batches may grow. One cheap round says little about the next. */
const GROWTH = 4;

/** How many rounds make a batch, judging by the last one played. */
export class Pace {
  usualRounds = 1;
  leastRounds = 1;

  learn(batch: Batch, effort: number): void {
    const rounds = sum(batch.map((part) => part.rounds));
    const roundsFor = (wanted: number): number => rounds ? Math.ceil(wanted * rounds / effort) : 1;
    this.usualRounds = Math.min(roundsFor(USUAL_EFFORT), GROWTH * this.usualRounds, MAX_ROUNDS);
    this.leastRounds = roundsFor(LEAST_EFFORT);
  }
}
