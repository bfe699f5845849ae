import type { VNode } from "preact";
import { AutoWarLevel } from "../features/autowar/level/level.tsx";
import { autowarViews } from "../features/autowar/views.ts";
import { ChallengePage } from "../features/challenge/challenge_page.tsx";
import { Games } from "../platform/game_views.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function AutoWarChallenge({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={[autowarViews]}>
        <ChallengePage game="autowar" Screen={AutoWarLevel} />
      </Games.Provider>
    </SiteProvider>
  );
}
