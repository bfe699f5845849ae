import * as v from "valibot";
import { type StoredSignal, storedSignal } from "../../platform/store/stored_signal.ts";

/** The ids of the exercises that are solved. */
export function solvedExercises(): StoredSignal<string[]> {
  return storedSignal("exercises/solved", v.array(v.string()), [], "progress");
}

interface SavedExercise {
  text: string;
  /** Changes when another tab edits the text. */
  documentId: string;
  solved: boolean;
  edit(text: string): void;
  markSolved(): void;
}

/** The reader's text, and whether it has ever passed. */
export function savedExercise(id: string, start: string): SavedExercise {
  const solved = solvedExercises();
  const typed = storedSignal(`exercises/text/${id}`, v.nullable(v.string()), null, "settings");
  return {
    text: typed.value ?? start,
    documentId: String(typed.arrivals.value),
    solved: solved.value.includes(id),
    edit: (text) => typed.value = text === start ? null : text,
    async markSolved(): Promise<void> {
      if (solved.peek().includes(id)) return;
      solved.value = [...solved.peek(), id];
      (await import("../library/backup/reminder.ts")).countSolution();
    },
  };
}
