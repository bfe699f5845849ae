import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { DocumentId } from "../../platform/editor/editor_props.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { useLazy } from "../../platform/ui/use_lazy.ts";
import { WithCode } from "../../platform/ui/with_code.tsx";
import { type Attempt, useAttempt } from "./attempt.tsx";
import type { LevelPage } from "./campaign/outline.ts";
import { anchorOf, levelPath } from "./campaign/paths.ts";
import { isSolved } from "./progress.ts";
import { exerciseStrings } from "./strings.ts";

interface ExerciseFrameProps {
  page: LevelPage;
  /** The solution, highlighted. */
  listing: ComponentChildren;
  /** The game's playground, to edit the program and show one trial of it. */
  children(attempt: Attempt, checkButton: VNode): ComponentChildren;
}

/** A level in the manual: the task, the game's playground, the check, hints and a solution. */
export function ExerciseFrame(props: ExerciseFrameProps): VNode {
  const { page } = props;
  const { id, level, solution } = page;
  const { title, task, hints } = level;
  const t = useStrings(exerciseStrings);
  const site = useSite();
  const reportBox = useRef<HTMLDivElement>(null);
  const attempt = useAttempt(id, level, solution);
  const isChecking = attempt.progress !== null;
  const { Report } = useLazy(isChecking, () => import("./report.tsx")) ?? {};
  const result = Report && !isChecking && attempt.result;
  const solved = isSolved(id);

  // On a phone the report is often below the fold.
  useEffect(() => {
    if (result) reportBox.current!.scrollIntoView({ block: "nearest" });
  }, [result]);

  const checkButton = (
    <button type="button" class="button primary" onClick={attempt.run}>{t.check}</button>
  );
  const anchor = anchorOf(id);
  return (
    <div class="exercise" data-solved={solved}>
      <p class="exercise-kind">
        <span>{solved ? `✓ ${t.solved}` : t.exercise}</span>
        <a href={pageUrl(site, levelPath(id))}>{t.play}</a>
      </p>
      <h2 id={anchor}>
        <a class="prose-anchor" href={`#${anchor}`}>{title}</a>
      </h2>
      <p>
        <WithCode text={task} />
      </p>
      <figure class="example">
        <DocumentId.Provider value={attempt.documentId}>
          {props.children(attempt, checkButton)}
        </DocumentId.Provider>
        <div ref={reportBox} role="status">
          {isChecking && <p class="exercise-report">{t.checking}</p>}
          {result && <Report page={page} attempt={attempt} />}
        </div>
      </figure>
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
          <button type="button" class="button" onClick={() => attempt.replace(solution)}>
            {t.trySolution}
          </button>
        </details>
      </div>
    </div>
  );
}
