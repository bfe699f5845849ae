import type { Outcome } from "./batch.ts";

/**
 * Outcomes as one row of numbers. A snake round is over in a tenth of a millisecond, so copying its
 * objects between threads would take several percent of the time.
 */
export type PackedOutcomes = number[];

const NO_WINNER = -1;

export function packOutcomes(outcomes: readonly Outcome[]): PackedOutcomes {
  const packed: PackedOutcomes = [];
  for (const { tick, winner, sizes, scores } of outcomes) {
    packed.push(tick, winner ?? NO_WINNER, sizes.length, ...sizes, ...scores);
  }
  return packed;
}

export function unpackOutcomes(packed: PackedOutcomes): Outcome[] {
  const outcomes: Outcome[] = [];
  for (let at = 0; at < packed.length;) {
    const tick = packed[at++];
    const winner = packed[at++];
    const teams = packed[at++];
    const sizes = packed.slice(at, at += teams);
    const scores = packed.slice(at, at += teams);
    outcomes.push({ tick, winner: winner === NO_WINNER ? null : winner, sizes, scores });
  }
  return outcomes;
}
