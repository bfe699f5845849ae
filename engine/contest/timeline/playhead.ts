import type { Job } from "../../job.ts";
import { SliceMeter } from "../effort.ts";
import {
  type Battle,
  END,
  type GameTypes,
  isBefore,
  type Moment,
  momentOf,
  START,
} from "../game.ts";
import type { Timeline } from "./timeline.ts";
import type { Frame, PlayheadMove } from "./types.ts";

type MoveOf<T extends GameTypes, Kind> = Extract<PlayheadMove<T>, { kind: Kind }>;

/** Turns the viewer's moves along a timeline into frames. */
export class Playhead<T extends GameTypes> {
  readonly #timeline: Timeline<T>;
  readonly #battle: Battle<T>;
  readonly #search: Search<T>;

  constructor(timeline: Timeline<T>) {
    this.#timeline = timeline;
    this.#battle = timeline.newBattle();
    this.#search = new Search(timeline);
  }

  move(move: PlayheadMove<T>): Job<Frame<T>> {
    switch (move.kind) {
      case "seek":
        return this.#frameAt(move.to);
      case "play":
        return this.#runTo(move, 1, { tick: move.from.tick + move.ticks, step: 0 });
      case "search":
        return this.#runTo(move, move.direction, move.direction > 0 ? END : START);
      case "step":
        return this.#step(move);
    }
  }

  *#runTo(
    { from, breakpoints }: MoveOf<T, "play" | "search">,
    direction: number,
    limit: Moment,
  ): Job<Frame<T>> {
    const { game } = this.#timeline;
    const conditions = breakpoints.map((breakpoint): StopCondition<T> => (step) =>
      game.stopsAt(breakpoint, step)
    );
    let stop: Stop<T> | null = null;
    if (conditions.length > 0) {
      stop = yield* direction > 0
        ? this.#search.next(conditions, from, limit)
        : this.#search.previous(conditions, from);
    }
    const frame = yield* this.#frameAt(stop?.moment ?? limit);
    return { ...frame, hit: stop && { breakpoint: breakpoints[stop.condition], step: stop.step } };
  }

  *#step({ from, direction, actor }: MoveOf<T, "step">): Job<Frame<T>> {
    const when = direction > 0 ? "after" : "before";
    const conditions: StopCondition<T>[] = [
      (step) => actor === null || step.actor === actor ? when : null,
    ];
    if (direction < 0) {
      const stop = yield* this.#search.previous(conditions, from);
      return yield* this.#frameAt(stop?.moment ?? from);
    }
    // Whoever is alive acts in this tick or the next.
    const stop = yield* this.#search.next(conditions, from, { tick: from.tick + 2, step: 0 });
    return yield* this.#frameAt(stop?.moment ?? from, stop ? from : undefined);
  }

  /** The picture shows the steps since `since`: by default a whole tick, or within one a step. */
  *#frameAt(target: Moment, since: Moment = justBefore(target)): Job<Frame<T>> {
    const battle = this.#battle;
    yield* this.#timeline.seek(battle, since);
    const overshot = battle.ending !== null || battle.tick > since.tick;
    if (overshot && isBefore(START, battle)) {
      // The battle or the tick was over sooner, so its last tick is what led here.
      target = momentOf(battle);
      yield* this.#timeline.seek(battle, justBefore(target));
    }
    const recent: T["step"][] = [];
    const slice = new SliceMeter(battle);
    while (isBefore(battle, target)) {
      const step = battle.playStep();
      if (!step) break;
      recent.push(step);
      if (slice.isDue()) yield 1;
    }
    return {
      moment: momentOf(battle),
      ending: battle.ending,
      standing: battle.standing(),
      picture: battle.picture(recent),
      lastStep: recent.at(-1) ?? null,
      hit: null,
    };
  }
}

function justBefore({ tick, step }: Moment): Moment {
  return step > 0 ? { tick, step: step - 1 } : { tick: Math.max(0, tick - 1), step: 0 };
}

/** Whether to stop before this step, after it, or not at all. */
type StopCondition<T extends GameTypes> = (step: T["step"]) => "before" | "after" | null;

interface Stop<T extends GameTypes> {
  moment: Moment;
  /** The index of the condition that matched. */
  condition: number;
  step: T["step"];
}

/** Looks for steps that meet a condition, by playing its own battle a step at a time. */
class Search<T extends GameTypes> {
  readonly #timeline: Timeline<T>;
  readonly #battle: Battle<T>;

  constructor(timeline: Timeline<T>) {
    this.#timeline = timeline;
    this.#battle = timeline.newBattle();
  }

  /** The first stop after `from`, up to and including `until`. */
  *next(conditions: StopCondition<T>[], from: Moment, until: Moment): Job<Stop<T> | null> {
    let first: Stop<T> | null = null;
    // One step further, which may ask for a stop just before itself.
    yield* this.#scan(conditions, from, { ...until, step: until.step + 1 }, (stop) => {
      const isEarliest = !first || isBefore(stop.moment, first.moment);
      const isWithin = isBefore(from, stop.moment) && !isBefore(until, stop.moment);
      if (isEarliest && isWithin) first = stop;
      return first !== null;
    });
    return first;
  }

  /** The last stop before `from`, searching back over ranges that double in length. */
  *previous(conditions: StopCondition<T>[], from: Moment): Job<Stop<T> | null> {
    let last: Stop<T> | null = null;
    for (let until = from, ticks = 1; !last && (until.tick > 0 || until.step > 0); ticks *= 2) {
      const start = { tick: Math.max(0, until.tick - ticks), step: 0 };
      const scan = this.#scan(conditions, start, until, (stop) => {
        const isLatest = !last || isBefore(last.moment, stop.moment);
        if (isLatest && isBefore(stop.moment, from)) last = stop;
        return false;
      });
      while (!scan.next().done) yield 1 - until.tick / (from.tick + 1);
      until = start;
    }
    return last;
  }

  /** Reports stops until `found` returns true, and then the same step's remaining stops. */
  *#scan(
    conditions: StopCondition<T>[],
    from: Moment,
    until: Moment,
    found: (stop: Stop<T>) => boolean,
  ): Job<void> {
    const battle = this.#battle;
    yield* this.#timeline.seek(battle, from);
    const lastTick = Math.min(until.tick, this.#timeline.scenario.ticks);
    const slice = new SliceMeter(battle);
    for (let enough = false; !enough && isBefore(battle, until);) {
      const before = momentOf(battle);
      const step = battle.playStep();
      if (!step) return;
      for (let condition = 0; condition < conditions.length; condition++) {
        const when = conditions[condition](step);
        if (!when) continue;
        enough = found({ moment: when === "before" ? before : momentOf(battle), condition, step });
      }
      if (slice.isDue()) yield (battle.tick - from.tick) / (lastTick - from.tick + 1);
    }
  }
}
