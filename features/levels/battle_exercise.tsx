import type { VNode } from "preact";
import type { GameTypes } from "../../engine/contest/game.ts";
import { type BattleLevel, trialGoal, trialOptions } from "../../engine/levels/level.ts";
import { useStrings } from "../../platform/site_context.tsx";
import type { ExampleKit } from "../manual/example/kit.ts";
import { Playground } from "../manual/example/playground.tsx";
import { exampleStrings } from "../manual/example/strings.ts";
import type { LevelPage } from "./campaign/outline.ts";
import { ExerciseFrame } from "./exercise_frame.tsx";
import { withGoal } from "./goal_view.ts";

export function BattleExercise<T extends GameTypes>(
  { kit, page }: { kit: ExampleKit<T>; page: LevelPage },
): VNode {
  const { mine } = useStrings(exampleStrings);
  const level = page.level as BattleLevel;
  const { start, opponents, speed = 2 } = level;
  const hasCells = trialGoal(level, 0).some(({ cells }) => cells);
  return (
    <ExerciseFrame page={page} listing={<kit.Listing text={page.solution} />}>
      {({ text, trial, edit, replace, wayBack }, checkButton) => (
        <Playground
          kit={hasCells ? { ...kit, view: withGoal(kit.view, trialGoal(level, trial)) } : kit}
          data={{
            sides: [{ name: mine, text }, ...opponents],
            options: trialOptions(level, trial),
            speed,
            follow: 0,
            rounds: null,
          }}
          editable={1}
          originals={[start, ...opponents.map(({ text }) => text)]}
          onEdit={(_, text) => edit(text)}
          onReset={() => replace(start)}
          wayBack={wayBack}
        >
          {checkButton}
        </Playground>
      )}
    </ExerciseFrame>
  );
}
