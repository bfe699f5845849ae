import type { VNode } from "preact";
import { LadderPage } from "../components/contest/ladder/ladder_page.tsx";
import { SiteProvider } from "../components/site.tsx";
import type { GameSite } from "../content/game_pages.ts";

export default function Ladder({ site, game }: GameSite): VNode {
  return (
    <SiteProvider site={site}>
      <LadderPage game={game} />
    </SiteProvider>
  );
}
