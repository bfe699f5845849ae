import type { VNode } from "preact";
import { MatchPage } from "../components/contest/match/match_page.tsx";
import { SiteProvider } from "../components/site.tsx";
import type { GameSite } from "../content/game_pages.ts";

export default function Match({ site, game }: GameSite): VNode {
  return (
    <SiteProvider site={site}>
      <MatchPage game={game} />
    </SiteProvider>
  );
}
