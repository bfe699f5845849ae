import type { VNode } from "preact";
import type { ScenarioOptions } from "../../content/examples/example.ts";
import type { GameTypes } from "../../engine/contest/game.ts";
import type { NamedText } from "../../engine/program.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import type { ExampleKit } from "../manual/example/kit.ts";
import { Playground } from "../manual/example/playground.tsx";
import { exampleStrings } from "../manual/example/strings.ts";
import { ExerciseFrame, type ExerciseText } from "./exercise_frame.tsx";
import type { PassRules } from "./report.tsx";
import { exerciseStrings } from "./strings.ts";

export interface BattleExerciseData extends ExerciseText, PassRules {
  opponents: NamedText[];
  /** The whole options of each trial. */
  trials: ScenarioOptions[];
  speed: number;
}

export function BattleExercise<T extends GameTypes>(
  { kit, exercise }: { kit: ExampleKit<T>; exercise: BattleExerciseData },
): VNode {
  const t = useStrings(exerciseStrings);
  const { mine } = useStrings(exampleStrings);
  const { lang } = useSite();
  const { id, start, solution, opponents, trials, cap, speed } = exercise;
  return (
    <ExerciseFrame
      exercise={exercise}
      playTrials={async (text) =>
        (await import("./worker_trials.ts")).playTrialsInWorker(id, text, lang)}
      overCap={t.overCap(cap ?? 0)}
      listing={<kit.Listing text={solution} />}
    >
      {({ text, trial, edit, reset, checkButton, wayBack }) => (
        <Playground
          kit={kit}
          data={{
            sides: [{ name: mine, text }, ...opponents],
            options: trials[trial],
            speed,
            follow: 0,
            rounds: null,
          }}
          editable={1}
          originals={[start, ...opponents.map(({ text }) => text)]}
          onEdit={(_, text) => edit(text)}
          onReset={reset}
          wayBack={wayBack}
        >
          {checkButton}
        </Playground>
      )}
    </ExerciseFrame>
  );
}
