import type { VNode } from "preact";
import { AutoWarLevel } from "../features/autowar/level/level.tsx";
import { autowarViews } from "../features/autowar/views.ts";
import { ClimbPage } from "../features/ladder/climb_page.tsx";
import type { Ladder } from "../features/ladder/ladder.ts";
import { Games } from "../platform/game_views.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function AutoWarClimb({ site, ladders }: { site: Site; ladders: Ladder[] }): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={[autowarViews]}>
        <ClimbPage ladders={ladders} Screen={AutoWarLevel} />
      </Games.Provider>
    </SiteProvider>
  );
}
