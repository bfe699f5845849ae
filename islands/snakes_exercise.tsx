import type { VNode } from "preact";
import { BattleExercise } from "../features/levels/battle_exercise.tsx";
import type { LevelPage } from "../features/levels/campaign/outline.ts";
import { snakesKit } from "../features/snakes/example/kit.tsx";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function SnakesExercise(props: { site: Site; page: LevelPage }): VNode {
  return (
    <SiteProvider site={props.site}>
      <BattleExercise kit={snakesKit} page={props.page} />
    </SiteProvider>
  );
}
