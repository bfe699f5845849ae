import type { VNode } from "preact";
import { useStrings } from "../../platform/site_context.tsx";
import { isSolved } from "./progress.ts";
import { exerciseStrings } from "./strings.ts";

export interface ExerciseLink {
  id: string;
  title: string;
  href: string;
}

/** One game's exercises in order, with the solved ones ticked. */
export function ExerciseProgress({ exercises }: { exercises: ExerciseLink[] }): VNode {
  const t = useStrings(exerciseStrings);
  const solved = exercises.filter(({ id }) => isSolved(id));
  return (
    <div class="exercise-progress">
      <p class="muted">{t.progress(solved.length, exercises.length)}</p>
      <div class="row">
        {exercises.map((exercise, index) => {
          const isDone = solved.includes(exercise);
          const label = `${index + 1}. ${exercise.title}${isDone ? ` (${t.solved})` : ""}`;
          return (
            <a
              key={exercise.id}
              class={isDone ? "button primary" : "button"}
              href={exercise.href}
              title={label}
              aria-label={label}
            >
              {isDone ? "✓" : index + 1}
            </a>
          );
        })}
      </div>
    </div>
  );
}
