import type { VNode } from "preact";
import type { GameSite } from "../features/contests/pages.ts";
import { TournamentPage } from "../features/contests/tournament/tournament_page.tsx";
import { BATTLE_VIEWS } from "../features/games.ts";
import { Games } from "../platform/game_views.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function Tournament({ site, game }: GameSite): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={[BATTLE_VIEWS[game]]}>
        <TournamentPage game={game} />
      </Games.Provider>
    </SiteProvider>
  );
}
