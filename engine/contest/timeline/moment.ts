import type { Moment } from "../game.ts";

export const START: Moment = { tick: 0, step: 0 };
/** Later than any moment. Seeking to it stops where the battle ends. */
export const END: Moment = { tick: Number.MAX_SAFE_INTEGER, step: 0 };

export function momentOf({ tick, step }: Moment): Moment {
  return { tick, step };
}

export function isBefore(a: Moment, b: Moment): boolean {
  return a.tick < b.tick || (a.tick === b.tick && a.step < b.step);
}
