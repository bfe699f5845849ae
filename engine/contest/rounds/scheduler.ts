import type { Outcome, PlayedBatch, SeriesList } from "./batch.ts";
import { BatchCutter, type Cut } from "./batch_cutter.ts";
import { Pace } from "./pace.ts";
import { unpackOutcomes } from "./packed_outcomes.ts";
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

export interface Listener {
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
