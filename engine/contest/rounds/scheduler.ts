// Splits a contest's rounds into batches, plays them on a pool, and reports the rounds in order.
import {
  type Batch,
  EFFORT_PER_MILLISECOND,
  type Outcome,
  type PlayedBatch,
  type Series,
  type SeriesList,
  sum,
  unpackOutcomes,
} from "./batch.ts";
import { type Pool, TASKS_PER_WORKER } from "./pool.ts";

/** Where a contest is played, and how it is stopped. */
export interface Venue {
  pool: Pool;
  /** Aborting it ends the contest at once, with the rounds that are done. */
  signal?: AbortSignal;
  /** Spares each of many like contests the small batches that it would start with. */
  pace?: Pace;
}

/** `report` is a function, so that a watcher pays only for the reports that it shows. */
export interface Watched<Report> extends Venue {
  onProgress?(report: () => Report): void;
}

interface Listener {
  /** Hears every round in order, with its series' index. Returning true stops the play. */
  onRound(outcome: Outcome, series: number): boolean | void;
  onBatch?(): void;
}

/** How far the workers may run ahead of one slow batch. It bounds the memory. */
const BACKLOG_PER_WORKER = 64;

interface Ticket extends Cut {
  played?: PlayedBatch;
}

/**
 * Plays each series of rounds on the pool and returns whether it got to the end. The listener hears
 * the rounds in order, so what it makes of them cannot depend on the number of workers.
 */
export function playSeries(
  allSeries: SeriesList,
  { pool, signal, pace = new Pace() }: Venue,
  listener: Listener,
): Promise<boolean> {
  const capacity = pool.size * TASKS_PER_WORKER;
  const cutter = new BatchCutter(allSeries, capacity, pace);
  const tickets: Ticket[] = [];
  const { promise, resolve, reject } = deferred<boolean>();
  let playing = 0;
  let isOver = false;

  function end(isComplete: boolean): void {
    isOver = true;
    resolve(isComplete);
  }

  function fail(cause: unknown): void {
    isOver = true;
    reject(cause);
  }

  function handOut(): void {
    const hasRoom = (): boolean =>
      playing < capacity && tickets.length < pool.size * BACKLOG_PER_WORKER;
    while (!isOver && hasRoom()) {
      const ticket: Ticket | undefined = cutter.next();
      if (!ticket) break;
      tickets.push(ticket);
      playing++;
      pool.play(ticket.batch).then((played) => collect(ticket, played)).catch(fail);
    }
    if (tickets.length === 0) end(true);
  }

  function collect(ticket: Ticket, played: PlayedBatch): void {
    playing--;
    ticket.played = played;
    pace.learn(ticket.batch, played.effort);
    while (!isOver && tickets[0]?.played) {
      const { firstSeries, played } = tickets.shift()!;
      const isEnough = played!.outcomes.some((rounds, part) =>
        unpackOutcomes(rounds).some((outcome) => listener.onRound(outcome, firstSeries + part))
      );
      if (isEnough) end(true);
      listener.onBatch?.();
    }
    handOut();
  }

  const cancel = (): void => end(false);
  signal?.addEventListener("abort", cancel);
  if (signal?.aborted) cancel();
  else handOut();
  return promise.finally(() => signal?.removeEventListener("abort", cancel));
}

/** `Promise.withResolvers`, which Node 20 lacks. */
function deferred<T>(): PromiseWithResolvers<T> {
  const parts = {} as PromiseWithResolvers<T>;
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
}

/** Each series carries its programs, which may be long. */
const MAX_SERIES = 16;

/** A batch of parts of consecutive series, from the one at `firstSeries` in the list. */
interface Cut {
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
