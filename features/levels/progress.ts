import * as v from "valibot";
import { type ReplacedWork, replacedWork } from "../../platform/store/replaced_work.ts";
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
  /** Puts another text in the attempt's place, and keeps the attempt in `replaced`. */
  replace(text: string): void;
  replaced: ReplacedWork<string>;
  markSolved(): void;
}

/** The reader's text, and whether it has ever passed. */
export function savedExercise(id: string, start: string, solution: string): SavedExercise {
  const solved = solvedExercises();
  // Restoring a backup relies on this key, and on both having the same one.
  const key = `exercises/text/${id}`;
  const typed = storedSignal(key, v.nullable(v.string()), null, "settings");
  const replaced = replacedWork(key, v.string());
  const edit = (text: string): void => void (typed.value = text === start ? null : text);
  return {
    text: typed.value ?? start,
    documentId: String(typed.arrivals.value),
    solved: solved.value.includes(id),
    edit,
    async replace(text): Promise<void> {
      await typed.ready;
      const attempt = typed.peek();
      if (attempt !== null && attempt !== solution) replaced.keep(attempt);
      edit(text);
    },
    replaced,
    async markSolved(): Promise<void> {
      if (solved.peek().includes(id)) return;
      solved.value = [...solved.peek(), id];
      (await import("../library/backup/reminder.ts")).countSolution();
    },
  };
}
