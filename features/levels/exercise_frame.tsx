import type { ComponentChildren, RefObject, VNode } from "preact";
import { useStrings } from "../../platform/site_context.tsx";
import { WithCode } from "../../platform/ui/with_code.tsx";
import { exerciseStrings } from "./strings.ts";

/** An exercise's words in one language, as plain JSON. */
export interface ExerciseText {
  id: string;
  title: string;
  task: string;
  hints: string[];
  start: string;
  solution: string;
}

interface ExerciseFrameProps {
  exercise: ExerciseText;
  root: RefObject<HTMLDivElement>;
  solved: boolean;
  /** The solution, ready to read. */
  listing: ComponentChildren;
  onTrySolution(): void;
  children: ComponentChildren;
}

/** The id of an exercise's heading. */
export function anchorOf(id: string): string {
  return id.replace("/", "-");
}

/** The task above, and hints and a solution below, around any game's exercise. */
export function ExerciseFrame(props: ExerciseFrameProps): VNode {
  const { exercise: { id, title, task, hints }, root, solved } = props;
  const t = useStrings(exerciseStrings);
  const anchor = anchorOf(id);
  return (
    <div ref={root} class="exercise" data-solved={solved}>
      <p class="exercise-kind">{solved ? `✓ ${t.solved}` : t.exercise}</p>
      <h2 id={anchor}>
        <a class="prose-anchor" href={`#${anchor}`}>{title}</a>
      </h2>
      <p>
        <WithCode text={task} />
      </p>
      <figure class="example">{props.children}</figure>
      <div class="exercise-help">
        {hints.map((hint, index) => (
          <details key={index}>
            <summary>{t.hint(index + 1)}</summary>
            <p>
              <WithCode text={hint} />
            </p>
          </details>
        ))}
        <details>
          <summary>{t.solution}</summary>
          <div class="example-listing" tabIndex={0}>{props.listing}</div>
          <button type="button" class="button" onClick={props.onTrySolution}>
            {t.trySolution}
          </button>
        </details>
      </div>
    </div>
  );
}
