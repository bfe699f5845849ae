import { isAsSaid, keysOfMoves, outcomesOf } from "./readings.ts";
import { rehearse } from "./rehearse.ts";
import type { Move } from "./types.ts";

/** Whether each of an exercise's trials passes, and the program's length. Null if it has errors. */
export function playListingTrials(
  listing: string,
  trials: Move[][],
): { trials: boolean[]; size: number } | null {
  const passed: boolean[] = [];
  let size = 0;
  for (const moves of trials) {
    const { recording } = rehearse({ listing, keys: keysOfMoves(moves) });
    if (!recording) return null;
    const outcomes = outcomesOf(recording);
    passed.push(moves.every((move, index) => isAsSaid(outcomes[index], move)));
    size = recording.steps;
  }
  return { trials: passed, size };
}
