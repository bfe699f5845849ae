import type { VNode } from "preact";
import { PublishedSteps, type StepRange } from "../features/sea_battle/manual/published_steps.tsx";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function SeaBattleSteps({ site, range }: { site: Site; range: StepRange }): VNode {
  return (
    <SiteProvider site={site}>
      <PublishedSteps {...range} />
    </SiteProvider>
  );
}
