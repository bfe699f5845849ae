import * as v from "valibot";
import { type StoredSignal, storedSignal } from "../../platform/store/stored_signal.ts";

/** The ids of the exercises that are solved. */
export function solvedExercises(): StoredSignal<string[]> {
  return storedSignal("exercises/solved", v.array(v.string()), [], "progress");
}

/** What the reader has typed into an exercise, or null if nothing yet. */
export function exerciseText(id: string): StoredSignal<string | null> {
  return storedSignal(`exercises/text/${id}`, v.nullable(v.string()), null, "settings");
}
