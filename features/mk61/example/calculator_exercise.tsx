import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ListingMarks } from "../../../engine/mk61/rehearsal/marking.ts";
import { keysOfMoves } from "../../../engine/mk61/rehearsal/readings.ts";
import type { Goal } from "../../../engine/mk61/rehearsal/types.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { ExerciseFrame, type ExerciseText } from "../../levels/exercise_frame.tsx";
import { Report, ReportSlot } from "../../levels/report.tsx";
import { exerciseStrings } from "../../levels/strings.ts";
import { useExercise } from "../../levels/use_exercise.ts";
import { askEngine } from "../ask_engine.ts";
import { mk61ExampleStrings } from "./example_strings.ts";
import { type Coloured, Listing } from "./listing.tsx";
import { Playground, type Prepared } from "./playground.tsx";

export interface CalculatorExerciseData extends ExerciseText, Prepared {
  goal: Goal;
  /** The solution. */
  answer: Coloured;
}

export function CalculatorExercise({ exercise }: { exercise: CalculatorExerciseData }): VNode {
  const t = useStrings(exerciseStrings);
  const { overCap } = useStrings(mk61ExampleStrings);
  const { id, start, solution, goal, answer } = exercise;
  const root = useRef<HTMLDivElement>(null);
  const { text, solved, edit, markSolved } = useExercise(id, start, root);
  const [trial, setTrial] = useState(0);
  const [checked, setChecked] = useState<{ text: string; marks: ListingMarks | null }>();
  const moves = goal.trials[trial];

  async function check(): Promise<void> {
    const marks = await askEngine((api) => api.markListing(text, goal));
    setChecked({ text, marks });
    if (marks?.solved) markSolved();
    else if (marks?.trials.includes(false)) setTrial(marks.trials.indexOf(false));
  }

  return (
    <ExerciseFrame
      exercise={exercise}
      root={root}
      solved={solved}
      listing={<Listing original={answer} />}
      onTrySolution={() => edit(solution)}
    >
      <Playground
        script={{ listing: text, keys: keysOfMoves(moves) }}
        prepared={exercise}
        pristine={text === start && trial === 0}
        listing="shown"
        trial={{ moves, cap: goal.cap }}
        onEdit={({ listing }) => edit(listing!)}
        onReset={() => edit(start)}
      >
        <button type="button" class="button primary" onClick={check}>{t.check}</button>
      </Playground>
      <ReportSlot check={checked}>
        {checked?.text === text && (
          <Report
            needed={goal.trials.length}
            overCap={overCap(goal.cap)}
            marks={checked.marks}
            shown={trial}
            onShow={setTrial}
          />
        )}
      </ReportSlot>
    </ExerciseFrame>
  );
}
