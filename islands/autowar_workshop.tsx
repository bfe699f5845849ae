import type { VNode } from "preact";
import { AutoWarWorkshop } from "../features/autowar/autowar_workshop.tsx";
import { autowarViews } from "../features/autowar/views.ts";
import { Games } from "../platform/game_views.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function AutoWarWorkshopIsland({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={[autowarViews]}>
        <AutoWarWorkshop />
      </Games.Provider>
    </SiteProvider>
  );
}
