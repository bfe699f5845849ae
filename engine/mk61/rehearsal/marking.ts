import { isAsSaid, keysOfMoves, outcomesOf } from "./readings.ts";
import { rehearse } from "./rehearse.ts";
import type { Goal } from "./types.ts";

export interface ListingMarks {
  /** Whether each trial passed. */
  trials: boolean[];
  withinCap: boolean;
  solved: boolean;
}

/** Null if the listing has errors. */
export function markListing(listing: string, goal: Goal): ListingMarks | null {
  const trials: boolean[] = [];
  let withinCap = true;
  for (const moves of goal.trials) {
    const { recording } = rehearse({ listing, keys: keysOfMoves(moves) });
    if (!recording) return null;
    const outcomes = outcomesOf(recording);
    trials.push(moves.every((move, line) => isAsSaid(outcomes[line], move)));
    withinCap = recording.steps <= goal.cap;
  }
  return { trials, withinCap, solved: withinCap && trials.every(Boolean) };
}
