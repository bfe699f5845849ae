import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { DocumentId } from "../../platform/editor/editor_props.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { WayBack } from "../../platform/ui/way_back.tsx";
import { WithCode } from "../../platform/ui/with_code.tsx";
import { describeEdit } from "../manual/example/use_edits.tsx";
import { savedExercise } from "./progress.ts";
import type { Marks, PassRules, Report, TrialResults } from "./report.tsx";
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

/** What a game's playground is given, to edit the program and show one trial of it. */
interface Attempt {
  text: string;
  /** The index of the trial to show. */
  trial: number;
  edit(text: string): void;
  reset(): void;
  checkButton: VNode;
  /** Brings back an attempt that Reset or the solution replaced. */
  wayBack: VNode;
}

interface ExerciseFrameProps {
  exercise: ExerciseText & PassRules;
  /** Null if the text has mistakes. */
  playTrials(text: string): Promise<TrialResults | null>;
  /** What to say if the program is too long. */
  overCap: string;
  /** The solution, highlighted. */
  listing: ComponentChildren;
  children(attempt: Attempt): ComponentChildren;
}

interface FinishedCheck {
  text: string;
  marks: Marks | null;
  /** Loaded with the check, which keeps it out of a manual page's script. */
  Report: typeof Report;
}

/** The id of an exercise's heading. */
export function anchorOf(id: string): string {
  return id.replace("/", "-");
}

/** Any game's exercise: the task, the game's playground, the check, hints and a solution. */
export function ExerciseFrame(props: ExerciseFrameProps): VNode {
  const { exercise } = props;
  const { id, title, task, hints, start, solution } = exercise;
  const t = useStrings(exerciseStrings);
  const reportBox = useRef<HTMLDivElement>(null);
  const { text, documentId, solved, edit, replace, replaced, markSolved } = savedExercise(
    id,
    start,
    solution,
  );
  const [trial, setTrial] = useState(0);
  const [checking, setChecking] = useState(false);
  const [checked, setChecked] = useState<FinishedCheck>();

  // On a phone the report is often below the fold.
  useEffect(() => {
    if (checked) reportBox.current!.scrollIntoView({ block: "nearest" });
  }, [checked]);

  async function check(): Promise<void> {
    setChecking(true);
    const [results, { mark, Report }] = await Promise.all([
      props.playTrials(text),
      import("./report.tsx"),
    ]).finally(() => setChecking(false));
    const marks = results && mark(results, exercise);
    setChecked({ text, marks, Report });
    if (marks?.solved) markSolved();
    else if (marks?.trials.includes(false)) setTrial(marks.trials.indexOf(false));
  }

  const checkButton = (
    <button type="button" class="button primary" onClick={check}>{t.check}</button>
  );
  const wayBack = (
    <WayBack
      replaced={replaced}
      label={t.bringBack}
      describe={(attempt) => describeEdit(attempt, start)}
      present={text}
      onRestore={replace}
    />
  );
  const anchor = anchorOf(id);
  return (
    <div class="exercise" data-solved={solved}>
      <p class="exercise-kind">{solved ? `✓ ${t.solved}` : t.exercise}</p>
      <h2 id={anchor}>
        <a class="prose-anchor" href={`#${anchor}`}>{title}</a>
      </h2>
      <p>
        <WithCode text={task} />
      </p>
      <figure class="example">
        <DocumentId.Provider value={documentId}>
          {props.children({ text, trial, edit, reset: () => replace(start), checkButton, wayBack })}
        </DocumentId.Provider>
        <div ref={reportBox} role="status">
          {checking && <p class="exercise-report">{t.checking}</p>}
          {!checking && checked?.text === text && (
            <checked.Report
              needed={exercise.needed}
              overCap={props.overCap}
              marks={checked.marks}
              shown={trial}
              onShow={setTrial}
            />
          )}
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
          <button type="button" class="button" onClick={() => replace(solution)}>
            {t.trySolution}
          </button>
        </details>
      </div>
    </div>
  );
}
