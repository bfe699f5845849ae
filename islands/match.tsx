import type { VNode } from "preact";
import { MatchPage } from "../features/contests/match/match_page.tsx";
import type { GameSite } from "../features/contests/pages.ts";
import { BATTLE_VIEWS } from "../features/games.ts";
import { Games } from "../platform/game_views.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function Match({ site, game }: GameSite): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={[BATTLE_VIEWS[game]]}>
        <MatchPage game={game} />
      </Games.Provider>
    </SiteProvider>
  );
}
