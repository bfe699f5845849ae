import type { VNode } from "preact";
import { TournamentPage } from "../components/contest/tournament/tournament_page.tsx";
import { SiteProvider } from "../components/site.tsx";
import type { GameSite } from "../content/game_pages.ts";

export default function Tournament({ site, game }: GameSite): VNode {
  return (
    <SiteProvider site={site}>
      <TournamentPage game={game} />
    </SiteProvider>
  );
}
