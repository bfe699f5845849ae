import type { VNode } from "preact";
import { type ExerciseLink, ExerciseProgress } from "../components/manual/exercise_progress.tsx";
import { SiteProvider } from "../components/site.tsx";
import type { Site } from "../content/site.ts";

export default function Progress(
  { site, exercises }: { site: Site; exercises: ExerciseLink[] },
): VNode {
  return (
    <SiteProvider site={site}>
      <ExerciseProgress exercises={exercises} />
    </SiteProvider>
  );
}
