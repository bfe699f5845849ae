import type { VNode } from "preact";
import { type ExerciseLink, ExerciseProgress } from "../features/levels/exercise_progress.tsx";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function Progress(
  { site, exercises }: { site: Site; exercises: ExerciseLink[] },
): VNode {
  return (
    <SiteProvider site={site}>
      <ExerciseProgress exercises={exercises} />
    </SiteProvider>
  );
}
