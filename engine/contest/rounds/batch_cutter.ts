import type { Batch, Series, SeriesList } from "./batch.ts";
import type { Pace } from "./pace.ts";

/** Each series carries its programs, which may be long. */
const MAX_SERIES = 16;

/** A batch of parts of consecutive series, from the one at `firstSeries` in the list. */
export interface Cut {
  batch: Batch;
  firstSeries: number;
}

/** Cuts series into batches. They shrink towards the end, so that the workers finish together. */
export class BatchCutter {
  #series = 0;
  #cutFromSeries = 0;
  #roundsLeft = 0;

  /** `capacity` is how many batches the workers hold at a time. */
  constructor(
    private readonly allSeries: SeriesList,
    private readonly capacity: number,
    private readonly pace: Pace,
  ) {
    for (let at = 0; at < allSeries.length; at++) this.#roundsLeft += allSeries.at(at)!.rounds;
  }

  next(): Cut | undefined {
    if (this.#roundsLeft === 0) return undefined;
    const fairShare = Math.max(Math.ceil(this.#roundsLeft / this.capacity), this.pace.leastRounds);
    const cut: Cut = { batch: [], firstSeries: this.#series };
    let room = Math.min(this.pace.usualRounds, fairShare, this.#roundsLeft);
    while (room > 0 && cut.batch.length < MAX_SERIES) {
      const part = this.#take(room);
      cut.batch.push(part);
      room -= part.rounds;
    }
    return cut;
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
