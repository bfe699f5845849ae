import type { Job } from "../../job.ts";
import type { Battle, GameTypes, Moment } from "../game.ts";
import { END, isBefore, momentOf, START } from "./moment.ts";
import { Search, type Stop, type Trap } from "./search.ts";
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
    const traps = breakpoints.map((breakpoint): Trap<T> => (step) =>
      game.stopsAt(breakpoint, step)
    );
    let stop: Stop<T> | null = null;
    if (traps.length > 0) {
      stop = yield* direction > 0
        ? this.#search.next(traps, from, limit)
        : this.#search.previous(traps, from);
    }
    const frame = yield* this.#frameAt(stop?.moment ?? limit);
    return { ...frame, hit: stop && { breakpoint: breakpoints[stop.trap], step: stop.step } };
  }

  *#step({ from, direction, actor }: MoveOf<T, "step">): Job<Frame<T>> {
    const side = direction > 0 ? "after" : "before";
    const traps: Trap<T>[] = [(step) => actor === null || step.actor === actor ? side : null];
    if (direction < 0) {
      const stop = yield* this.#search.previous(traps, from);
      return yield* this.#frameAt(stop?.moment ?? from);
    }
    // Whoever is alive acts in this tick or the next.
    const stop = yield* this.#search.next(traps, from, { tick: from.tick + 2, step: 0 });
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
    while (isBefore(battle, target)) {
      const step = battle.playStep();
      if (!step) break;
      recent.push(step);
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
