import type { VNode } from "preact";
import { autowarKit } from "../features/autowar/example/kit.tsx";
import { BattleExercise, type BattleExerciseData } from "../features/levels/battle_exercise.tsx";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function AutoWarExercise(
  props: { site: Site; exercise: BattleExerciseData },
): VNode {
  return (
    <SiteProvider site={props.site}>
      <BattleExercise kit={autowarKit} exercise={props.exercise} />
    </SiteProvider>
  );
}
