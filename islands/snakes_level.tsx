import type { VNode } from "preact";
import { SnakesLevel } from "../features/snakes/level/level.tsx";
import { CampaignLevel } from "../features/levels/campaign/campaign_level.tsx";
import type { LevelPage } from "../features/levels/campaign/outline.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function SnakesLevelIsland({ site, page }: { site: Site; page: LevelPage }): VNode {
  return (
    <SiteProvider site={site}>
      <CampaignLevel Screen={SnakesLevel} page={page} />
    </SiteProvider>
  );
}
