// Cuts a battle into slices by the work done. Ticks would not do: one takes from 30 ns to 20 ms.
// Each engine counts its own work in `Battle.effort`, so no clock is needed.
import type { Battle } from "./game.ts";

/** Effort that takes a desktop about a millisecond. One unit is an ordinary robot's turn. */
export const EFFORT_PER_MILLISECOND = 50_000;

/** What a `Job` does between two yields. */
export const SLICE_EFFORT = EFFORT_PER_MILLISECOND;

/**
 * Plays whole ticks until the effort is spent, `lastTick` is done or the battle ends. Returns the
 * effort spent, which may be up to one tick's more than was given.
 */
export function playFor(battle: Battle, effort: number, lastTick = Infinity): number {
  const before = battle.effort;
  battle.playTo(lastTick, before + effort);
  return battle.effort - before;
}

/** Tells a job that plays a battle in its own way, such as step by step, when to yield. */
export class SliceMeter {
  #sliceStart: number;

  constructor(private readonly battle: Pick<Battle, "effort">) {
    this.#sliceStart = battle.effort;
  }

  /** True once for each slice of effort that the battle has spent. */
  isDue(): boolean {
    if (this.battle.effort - this.#sliceStart < SLICE_EFFORT) return false;
    this.#sliceStart = this.battle.effort;
    return true;
  }
}
