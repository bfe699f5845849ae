import type { VNode } from "preact";
import { SeaBattlePage } from "../components/sea_battle/sea_battle_page.tsx";
import { SiteProvider } from "../components/site.tsx";
import type { Site } from "../content/site.ts";

export default function SeaBattle({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <SeaBattlePage />
    </SiteProvider>
  );
}
