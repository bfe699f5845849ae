import type { Goal } from "../../../engine/mk61/recording/recording.ts";
import type { Exercise } from "../exercise.ts";

export interface CalculatorExercise extends Exercise {
  goal: Goal;
}

/** The keys that type a number. */
export function typed(number: number): string {
  return number < 0 ? `${-number} /-/` : String(number);
}
