import type { VNode } from "preact";
import { CampaignMap } from "../features/levels/campaign/campaign_map.tsx";
import type { GameOutline } from "../features/levels/campaign/outline.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function Campaign({ site, games }: { site: Site; games: GameOutline[] }): VNode {
  return (
    <SiteProvider site={site}>
      <CampaignMap games={games} />
    </SiteProvider>
  );
}
