import type { VNode } from "preact";
import { PublishedCopy } from "../features/sea_battle/manual/published_steps.tsx";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function SeaBattleCopy({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <PublishedCopy />
    </SiteProvider>
  );
}
