import type { VNode } from "preact";
import { LadderPage } from "../features/contests/ladder/ladder_page.tsx";
import type { GameSite } from "../features/contests/pages.ts";
import { BATTLE_VIEWS } from "../features/games.ts";
import { Games } from "../platform/game_views.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function Ladder({ site, game }: GameSite): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={[BATTLE_VIEWS[game]]}>
        <LadderPage game={game} />
      </Games.Provider>
    </SiteProvider>
  );
}
