import type { VNode } from "preact";
import { BattleExercise, type BattleExerciseData } from "../features/levels/battle_exercise.tsx";
import { snakesKit } from "../features/snakes/example/kit.tsx";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function SnakesExercise(props: { site: Site; exercise: BattleExerciseData }): VNode {
  return (
    <SiteProvider site={props.site}>
      <BattleExercise kit={snakesKit} exercise={props.exercise} />
    </SiteProvider>
  );
}
