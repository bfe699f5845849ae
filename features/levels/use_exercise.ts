import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { useNear } from "../../platform/ui/use_lazy.ts";
import { loadProgress, useProgress } from "./use_progress.ts";

export interface ExerciseState {
  text: string;
  solved: boolean;
  edit(text: string): void;
  markSolved(): void;
}

/** The reader's text and whether it has ever passed, both kept. The store loads near the screen. */
export function useExercise(id: string, start: string, root: RefObject<Element>): ExerciseState {
  const [typed, setTyped] = useState<string>();
  const progress = useProgress(useNear(root), typed !== undefined);
  return {
    text: typed ?? progress?.exerciseText(id).value ?? start,
    solved: progress?.solvedExercises().value.includes(id) ?? false,
    async edit(text: string): Promise<void> {
      setTyped(text);
      (await loadProgress()).exerciseText(id).value = text === start ? null : text;
    },
    async markSolved(): Promise<void> {
      const solved = (await loadProgress()).solvedExercises();
      if (solved.peek().includes(id)) return;
      solved.value = [...solved.peek(), id];
      (await import("../library/backup/reminder.ts")).countSolution();
    },
  };
}
