import type { VNode } from "preact";
import { type Goal, keysOfLines } from "../../../engine/mk61/recording/recording.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { ExerciseFrame, type ExerciseText } from "../../levels/exercise_frame.tsx";
import { askEngine } from "../ask_engine.ts";
import { type Coloured, Listing } from "./listing.tsx";
import { Playground, type Prerendered } from "./playground.tsx";
import { mk61ExampleStrings } from "./strings.ts";

export interface CalculatorExerciseData extends ExerciseText, Prerendered {
  goal: Goal;
  /** The solution. */
  answer: Coloured;
}

export function CalculatorExercise({ exercise }: { exercise: CalculatorExerciseData }): VNode {
  const { overCap } = useStrings(mk61ExampleStrings);
  const { start, goal: { trials, cap }, answer } = exercise;
  return (
    <ExerciseFrame
      exercise={{ ...exercise, needed: trials.length, cap }}
      playTrials={(text) => askEngine((api) => api.playListingTrials(text, trials))}
      overCap={overCap(cap)}
      listing={<Listing original={answer} />}
    >
      {({ text, trial, edit, reset, checkButton, wayBack }) => (
        <Playground
          script={{ listing: text, keys: keysOfLines(trials[trial]) }}
          prerendered={exercise}
          pristine={text === start && trial === 0}
          listing="shown"
          trial={{ lines: trials[trial], cap }}
          onEdit={({ listing }) => edit(listing!)}
          onReset={reset}
          wayBack={wayBack}
        >
          {checkButton}
        </Playground>
      )}
    </ExerciseFrame>
  );
}
