import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ScenarioOptions } from "../../content/examples/example.ts";
import type { GameTypes } from "../../engine/contest/game.ts";
import type { NamedText } from "../../engine/program.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import type { ExampleKit } from "../manual/example/kit.ts";
import { Playground } from "../manual/example/playground.tsx";
import { exampleStrings } from "../manual/example/strings.ts";
import { ExerciseFrame, type ExerciseText } from "./exercise_frame.tsx";
import type { Marks } from "./marking.ts";
import { Report, ReportSlot } from "./report.tsx";
import { exerciseStrings } from "./strings.ts";
import { useExercise } from "./use_exercise.ts";

export interface BattleExerciseData extends ExerciseText {
  opponents: NamedText[];
  /** The whole options of each trial. */
  trials: ScenarioOptions[];
  needed: number;
  cap: number | null;
  speed: number;
}

export function BattleExercise<T extends GameTypes>(
  { kit, exercise }: { kit: ExampleKit<T>; exercise: BattleExerciseData },
): VNode {
  const t = useStrings(exerciseStrings);
  const { mine } = useStrings(exampleStrings);
  const { lang } = useSite();
  const { id, start, solution, opponents, trials, needed, cap, speed } = exercise;
  const root = useRef<HTMLDivElement>(null);
  const { text, solved, edit, markSolved } = useExercise(id, start, root);
  const [trial, setTrial] = useState(0);
  const [checking, setChecking] = useState(false);
  const [checked, setChecked] = useState<{ text: string; marks: Marks | null }>();

  async function check(): Promise<void> {
    setChecking(true);
    const marks = await import("./check_exercise.ts")
      .then(({ checkExercise }) => checkExercise(id, text, lang))
      .finally(() => setChecking(false));
    setChecked({ text, marks });
    if (marks?.solved) markSolved();
    else if (marks?.trials.includes(false)) setTrial(marks.trials.indexOf(false));
  }

  const sides = [{ name: mine, text }, ...opponents];
  return (
    <ExerciseFrame
      exercise={exercise}
      root={root}
      solved={solved}
      listing={<kit.Listing text={solution} />}
      onTrySolution={() => edit(solution)}
    >
      <Playground
        kit={kit}
        data={{ sides, options: trials[trial], speed, follow: 0, rounds: null }}
        editable={1}
        onEdit={(_, text) => edit(text)}
        onReset={() => edit(start)}
      >
        <button type="button" class="button primary" onClick={check}>{t.check}</button>
      </Playground>
      <ReportSlot check={checked}>
        {checking && <p class="exercise-report">{t.checking}</p>}
        {!checking && checked?.text === text && (
          <Report
            needed={needed}
            overCap={t.overCap(cap ?? 0)}
            marks={checked.marks}
            shown={trial}
            onShow={setTrial}
          />
        )}
      </ReportSlot>
    </ExerciseFrame>
  );
}
