import { type Batch, EFFORT_PER_MILLISECOND, type PlayedBatch, type SeriesList } from "./batch.ts";

const USUAL_EFFORT = 30 * EFFORT_PER_MILLISECOND;
/** A smaller batch would cost more to send than to play. */
const LEAST_EFFORT = EFFORT_PER_MILLISECOND;
const MAX_ROUNDS = 500;

/** How fast batches may grow. One cheap round says little about the next. */
const GROWTH = 4;

/**
 * Cuts series into batches that take about the same time, judging by the last one played. They
 * shrink towards the end, so that the workers finish together.
 */
export class BatchCutter {
  #series = 0;
  #cutFromSeries = 0;
  #roundsLeft = 0;
  #usualRounds = 1;
  #leastRounds = 1;

  /** `capacity` is how many batches the workers hold at a time. */
  constructor(private readonly allSeries: SeriesList, private readonly capacity: number) {
    for (let at = 0; at < allSeries.length; at++) this.#roundsLeft += allSeries.at(at)!.rounds;
  }

  next(): { batch: Batch; series: number } | undefined {
    if (this.#roundsLeft === 0) return undefined;
    while (this.#cutFromSeries === this.allSeries.at(this.#series)!.rounds) {
      this.#series++;
      this.#cutFromSeries = 0;
    }
    const { scenario, firstRound, rounds: length } = this.allSeries.at(this.#series)!;
    const fairShare = Math.max(Math.ceil(this.#roundsLeft / this.capacity), this.#leastRounds);
    const rounds = Math.min(length - this.#cutFromSeries, this.#usualRounds, fairShare);
    const batch = { scenario, firstRound: firstRound + this.#cutFromSeries, rounds };
    this.#cutFromSeries += rounds;
    this.#roundsLeft -= rounds;
    return { batch, series: this.#series };
  }

  learn({ outcomes, effort }: PlayedBatch): void {
    const roundsFor = (wanted: number): number => Math.ceil(wanted * outcomes.length / effort);
    this.#usualRounds = Math.min(roundsFor(USUAL_EFFORT), GROWTH * this.#usualRounds, MAX_ROUNDS);
    this.#leastRounds = roundsFor(LEAST_EFFORT);
  }
}
