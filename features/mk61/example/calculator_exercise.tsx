import type { VNode } from "preact";
import type { CalculatorLevel } from "../../../engine/levels/level.ts";
import { trialScript } from "../../../engine/mk61/recording/recording.ts";
import type { LevelPage } from "../../levels/campaign/outline.ts";
import { ExerciseFrame } from "../../levels/exercise_frame.tsx";
import { type Coloured, Listing } from "./listing.tsx";
import { Playground, type Prerendered } from "./playground.tsx";

export interface CalculatorExerciseData extends LevelPage, Prerendered {
  /** The solution. */
  answer: Coloured;
}

export function CalculatorExercise({ exercise }: { exercise: CalculatorExerciseData }): VNode {
  const level = exercise.level as CalculatorLevel;
  const { start, trials, cap } = level;
  return (
    <ExerciseFrame page={exercise} listing={<Listing original={exercise.answer} />}>
      {({ text, trial, edit, replace, wayBack }, checkButton) => (
        <Playground
          script={trialScript(level, trial, text)}
          prerendered={exercise}
          pristine={text === start && trial === 0}
          listing="shown"
          trial={{ lines: trials[trial], cap }}
          onEdit={({ listing }) => edit(listing!)}
          onReset={() => replace(start)}
          wayBack={wayBack}
        >
          {checkButton}
        </Playground>
      )}
    </ExerciseFrame>
  );
}
