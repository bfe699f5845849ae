import type { VNode } from "preact";
import { BATTLE_VIEWS } from "../features/games.ts";
import { LadderPage } from "../features/ladder/ladder_page.tsx";
import type { LadderOutline } from "../features/ladder/outline.ts";
import { Games } from "../platform/game_views.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function Ladder({ site, outline }: { site: Site; outline: LadderOutline }): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={[BATTLE_VIEWS[outline.ladder.conditions.game]]}>
        <LadderPage {...outline} />
      </Games.Provider>
    </SiteProvider>
  );
}
