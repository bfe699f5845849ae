import type { VNode } from "preact";
import type { LevelEntry } from "../features/levels/campaign/outline.ts";
import { FrontDoor } from "../features/levels/campaign/progress_view.tsx";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function FrontDoorIsland(
  { site, levels }: { site: Site; levels: LevelEntry[] },
): VNode {
  return (
    <SiteProvider site={site}>
      <FrontDoor levels={levels} />
    </SiteProvider>
  );
}
