import type { Job } from "../../job.ts";
import type { Battle, GameTypes, Moment } from "../game.ts";
import { isBefore, momentOf } from "./moment.ts";
import type { Timeline } from "./timeline.ts";

/** Says on which side of a step to stop, if it is one to stop at. */
export type Trap<T extends GameTypes> = (step: T["step"]) => "before" | "after" | null;

export interface Stop<T extends GameTypes> {
  moment: Moment;
  /** Which of the traps. */
  trap: number;
  step: T["step"];
}

const STEPS_PER_SLICE = 4096;

/** Looks for steps by playing them the watched way, on a battle of its own. */
export class Search<T extends GameTypes> {
  readonly #timeline: Timeline<T>;
  readonly #battle: Battle<T>;

  constructor(timeline: Timeline<T>) {
    this.#timeline = timeline;
    this.#battle = timeline.newBattle();
  }

  /** The first stop after `from`, up to and including `until`. */
  *next(traps: Trap<T>[], from: Moment, until: Moment): Job<Stop<T> | null> {
    let first: Stop<T> | null = null;
    // One step further, which may ask for a stop just before itself.
    yield* this.#scan(traps, from, { ...until, step: until.step + 1 }, (stop) => {
      const isEarliest = !first || isBefore(stop.moment, first.moment);
      const isWithin = isBefore(from, stop.moment) && !isBefore(until, stop.moment);
      if (isEarliest && isWithin) first = stop;
      return first !== null;
    });
    return first;
  }

  /** The last stop before `from`, sought in ever longer stretches of the past. */
  *previous(traps: Trap<T>[], from: Moment): Job<Stop<T> | null> {
    let last: Stop<T> | null = null;
    for (let until = from, ticks = 1; !last && (until.tick > 0 || until.step > 0); ticks *= 2) {
      const start = { tick: Math.max(0, until.tick - ticks), step: 0 };
      const scan = this.#scan(traps, start, until, (stop) => {
        const isLatest = !last || isBefore(last.moment, stop.moment);
        if (isLatest && isBefore(stop.moment, from)) last = stop;
        return false;
      });
      while (!scan.next().done) yield 1 - until.tick / (from.tick + 1);
      until = start;
    }
    return last;
  }

  /** Reports stops until `found` has had enough, which still lets a step's other stops through. */
  *#scan(
    traps: Trap<T>[],
    from: Moment,
    until: Moment,
    found: (stop: Stop<T>) => boolean,
  ): Job<void> {
    const battle = this.#battle;
    yield* this.#timeline.seek(battle, from);
    const lastTick = Math.min(until.tick, this.#timeline.scenario.ticks);
    for (let steps = 1, enough = false; !enough && isBefore(battle, until); steps++) {
      const before = momentOf(battle);
      const step = battle.playStep();
      if (!step) return;
      for (let trap = 0; trap < traps.length; trap++) {
        const side = traps[trap](step);
        if (!side) continue;
        enough = found({ moment: side === "before" ? before : momentOf(battle), trap, step });
      }
      if (steps % STEPS_PER_SLICE === 0) {
        yield (battle.tick - from.tick) / (lastTick - from.tick + 1);
      }
    }
  }
}
