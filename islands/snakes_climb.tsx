import type { VNode } from "preact";
import { SnakesLevel } from "../features/snakes/level/level.tsx";
import { snakesViews } from "../features/snakes/views.ts";
import { ClimbPage } from "../features/ladder/climb_page.tsx";
import type { Ladder } from "../features/ladder/ladder.ts";
import { Games } from "../platform/game_views.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function SnakesClimb({ site, ladders }: { site: Site; ladders: Ladder[] }): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={[snakesViews]}>
        <ClimbPage ladders={ladders} Screen={SnakesLevel} />
      </Games.Provider>
    </SiteProvider>
  );
}
