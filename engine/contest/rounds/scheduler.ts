// Splits a contest's rounds into batches, plays them on a pool, and reports the rounds in order.
import { EFFORT_PER_MILLISECOND } from "../effort.ts";
import {
  type Batch,
  type PlayedBatch,
  type RoundOutcome,
  type Series,
  type SeriesList,
  sum,
  unpackOutcomes,
} from "./batch.ts";
import { type Pool, TASKS_PER_WORKER } from "./pool.ts";

/** The workers that play a contest, and the signal that cancels it. */
export interface RunOptions {
  pool: Pool;
  /** Aborting it ends the contest at once, with the rounds that are done. */
  signal?: AbortSignal;
  /** Shared by similar contests, so that only the first starts with small batches. */
  sizer?: BatchSizer;
}

/** `report` is a function, so that the caller pays only for the reports that it shows. */
export interface ProgressOptions<Report> extends RunOptions {
  onProgress?(report: () => Report): void;
}

interface RoundListener {
  /** Called for every round in order, with its series' index. Returning true stops the play. */
  onRound(outcome: RoundOutcome, series: number): boolean | void;
  onBatch?(): void;
}

/** How far the workers may run ahead of one slow batch. It bounds the memory. */
const BACKLOG_PER_WORKER = 64;

interface PendingBatch extends IndexedBatch {
  played?: PlayedBatch;
}

/**
 * Plays each series of rounds on the pool and returns whether it got to the end. The listener gets
 * the rounds in order, so its results cannot depend on the number of workers.
 */
export function playSeries(
  allSeries: SeriesList,
  { pool, signal, sizer = new BatchSizer() }: RunOptions,
  listener: RoundListener,
): Promise<boolean> {
  const capacity = pool.size * TASKS_PER_WORKER;
  const splitter = new BatchSplitter(allSeries, capacity, sizer);
  const pending: PendingBatch[] = [];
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

  function submit(): void {
    const hasRoom = (): boolean =>
      playing < capacity && pending.length < pool.size * BACKLOG_PER_WORKER;
    while (!isOver && hasRoom()) {
      const entry: PendingBatch | undefined = splitter.next();
      if (!entry) break;
      pending.push(entry);
      playing++;
      pool.play(entry.batch).then((played) => collect(entry, played)).catch(fail);
    }
    if (pending.length === 0) end(true);
  }

  function collect(entry: PendingBatch, played: PlayedBatch): void {
    playing--;
    entry.played = played;
    sizer.learn(entry.batch, played.effort);
    while (!isOver && pending[0]?.played) {
      const { firstSeries, played } = pending.shift()!;
      const isEnough = played!.outcomes.some((rounds, part) =>
        unpackOutcomes(rounds, played!.courses?.[part]).some((outcome) =>
          listener.onRound(outcome, firstSeries + part)
        )
      );
      if (isEnough) end(true);
      listener.onBatch?.();
    }
    submit();
  }

  const cancel = (): void => end(false);
  signal?.addEventListener("abort", cancel);
  if (signal?.aborted) cancel();
  else submit();
  return promise.finally(() => signal?.removeEventListener("abort", cancel));
}

/** Each series carries its programs, which may be long. */
const MAX_SERIES = 16;

/** A batch of parts of consecutive series, from the one at `firstSeries` in the list. */
interface IndexedBatch {
  batch: Batch;
  firstSeries: number;
}

/** Splits series into batches. They shrink towards the end, so that the workers finish together. */
export class BatchSplitter {
  #series = 0;
  #takenFromSeries = 0;
  #roundsLeft = 0;

  /** `capacity` is how many batches the workers hold at a time. */
  constructor(
    private readonly allSeries: SeriesList,
    private readonly capacity: number,
    private readonly sizer: BatchSizer,
  ) {
    for (let at = 0; at < allSeries.length; at++) this.#roundsLeft += allSeries.at(at)!.rounds;
  }

  next(): IndexedBatch | undefined {
    if (this.#roundsLeft === 0) return undefined;
    const fairShare = Math.max(Math.ceil(this.#roundsLeft / this.capacity), this.sizer.leastRounds);
    const next: IndexedBatch = { batch: [], firstSeries: this.#series };
    let room = Math.min(this.sizer.usualRounds, fairShare, this.#roundsLeft);
    while (room > 0 && next.batch.length < MAX_SERIES) {
      const part = this.#take(room);
      next.batch.push(part);
      room -= part.rounds;
    }
    return next;
  }

  #take(most: number): Series {
    const { scenario, firstRound, rounds: length, measuredUntil } = this.allSeries.at(
      this.#series,
    )!;
    const from = this.#takenFromSeries;
    const rounds = Math.min(length - from, most);
    this.#roundsLeft -= rounds;
    this.#takenFromSeries += rounds;
    if (this.#takenFromSeries === length) {
      this.#series++;
      this.#takenFromSeries = 0;
    }
    return { scenario, firstRound: firstRound + from, rounds, measuredUntil };
  }
}

const USUAL_EFFORT = 30 * EFFORT_PER_MILLISECOND;
/** A smaller batch would cost more to send than to play. */
const LEAST_EFFORT = EFFORT_PER_MILLISECOND;
const MAX_ROUNDS = 500;

/** How fast batches may grow. One cheap round says little about the next. */
const GROWTH = 4;

/** Chooses the number of rounds in a batch from the cost of the last one. */
export class BatchSizer {
  usualRounds = 1;
  leastRounds = 1;

  learn(batch: Batch, effort: number): void {
    const rounds = sum(batch.map((part) => part.rounds));
    const roundsFor = (wanted: number): number => rounds ? Math.ceil(wanted * rounds / effort) : 1;
    this.usualRounds = Math.min(roundsFor(USUAL_EFFORT), GROWTH * this.usualRounds, MAX_ROUNDS);
    this.leastRounds = roundsFor(LEAST_EFFORT);
  }
}

/** `Promise.withResolvers`, which Node 20 lacks. */
function deferred<T>(): PromiseWithResolvers<T> {
  const parts = {} as PromiseWithResolvers<T>;
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
}
