import type { VNode } from "preact";
import { SnakesLevel } from "../features/snakes/level/level.tsx";
import { snakesViews } from "../features/snakes/views.ts";
import { ChallengePage } from "../features/challenge/challenge_page.tsx";
import { Games } from "../platform/game_views.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function SnakesChallenge({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={[snakesViews]}>
        <ChallengePage game="snakes" Screen={SnakesLevel} />
      </Games.Provider>
    </SiteProvider>
  );
}
