import type { VNode } from "preact";
import { keysOfMoves } from "../../../engine/mk61/rehearsal/readings.ts";
import type { Goal } from "../../../engine/mk61/rehearsal/types.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { ExerciseFrame, type ExerciseText } from "../../levels/exercise_frame.tsx";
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
  const { overCap } = useStrings(mk61ExampleStrings);
  const { start, goal: { trials, cap }, answer } = exercise;
  return (
    <ExerciseFrame
      exercise={{ ...exercise, needed: trials.length, cap }}
      playTrials={(text) => askEngine((api) => api.playListingTrials(text, trials))}
      overCap={overCap(cap)}
      listing={<Listing original={answer} />}
    >
      {({ text, trial, edit, checkButton }) => (
        <Playground
          script={{ listing: text, keys: keysOfMoves(trials[trial]) }}
          prepared={exercise}
          pristine={text === start && trial === 0}
          listing="shown"
          trial={{ moves: trials[trial], cap }}
          onEdit={({ listing }) => edit(listing!)}
          onReset={() => edit(start)}
        >
          {checkButton}
        </Playground>
      )}
    </ExerciseFrame>
  );
}
