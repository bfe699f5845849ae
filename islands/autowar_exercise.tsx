import type { VNode } from "preact";
import { autowarKit } from "../components/autowar/example/kit.tsx";
import {
  BattleExercise,
  type BattleExerciseData,
} from "../components/manual/example/battle_exercise.tsx";
import { SiteProvider } from "../components/site.tsx";
import type { Site } from "../content/site.ts";

export default function AutoWarExercise(
  props: { site: Site; exercise: BattleExerciseData },
): VNode {
  return (
    <SiteProvider site={props.site}>
      <BattleExercise kit={autowarKit} exercise={props.exercise} />
    </SiteProvider>
  );
}
