import type { VNode } from "preact";
import { SeaBattlePage } from "../features/sea_battle/sea_battle_page.tsx";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function SeaBattle({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <SeaBattlePage />
    </SiteProvider>
  );
}
