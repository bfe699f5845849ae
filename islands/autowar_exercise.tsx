import type { VNode } from "preact";
import { autowarKit } from "../features/autowar/example/kit.tsx";
import { BattleExercise } from "../features/levels/battle_exercise.tsx";
import type { LevelPage } from "../features/levels/campaign/outline.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function AutoWarExercise(
  props: { site: Site; page: LevelPage },
): VNode {
  return (
    <SiteProvider site={props.site}>
      <BattleExercise kit={autowarKit} page={props.page} />
    </SiteProvider>
  );
}
