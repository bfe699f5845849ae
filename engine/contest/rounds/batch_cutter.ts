import { type Batch, EFFORT_PER_MILLISECOND, type Series, type SeriesList, sum } from "./batch.ts";

const USUAL_EFFORT = 30 * EFFORT_PER_MILLISECOND;
/** A smaller batch would cost more to send than to play. */
const LEAST_EFFORT = EFFORT_PER_MILLISECOND;
const MAX_ROUNDS = 500;
/** Each series carries its programs, which may be long. */
const MAX_SERIES = 16;

/** How fast batches may grow. One cheap round says little about the next. */
const GROWTH = 4;

/** A batch of parts of consecutive series, from the one at `firstSeries` in the list. */
export interface Cut {
  batch: Batch;
  firstSeries: number;
}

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

  next(): Cut | undefined {
    if (this.#roundsLeft === 0) return undefined;
    const fairShare = Math.max(Math.ceil(this.#roundsLeft / this.capacity), this.#leastRounds);
    const cut: Cut = { batch: [], firstSeries: this.#series };
    let room = Math.min(this.#usualRounds, fairShare, this.#roundsLeft);
    while (room > 0 && cut.batch.length < MAX_SERIES) {
      const part = this.#take(room);
      cut.batch.push(part);
      room -= part.rounds;
    }
    return cut;
  }

  /** Takes the effort that a batch turned out to need. */
  learn(batch: Batch, effort: number): void {
    const rounds = sum(batch.map((part) => part.rounds));
    const roundsFor = (wanted: number): number => rounds ? Math.ceil(wanted * rounds / effort) : 1;
    this.#usualRounds = Math.min(roundsFor(USUAL_EFFORT), GROWTH * this.#usualRounds, MAX_ROUNDS);
    this.#leastRounds = roundsFor(LEAST_EFFORT);
  }

  #take(most: number): Series {
    const { scenario, firstRound, rounds: length } = this.allSeries.at(this.#series)!;
    const from = this.#cutFromSeries;
    const rounds = Math.min(length - from, most);
    this.#roundsLeft -= rounds;
    this.#cutFromSeries += rounds;
    if (this.#cutFromSeries === length) {
      this.#series++;
      this.#cutFromSeries = 0;
    }
    return { scenario, firstRound: firstRound + from, rounds };
  }
}
