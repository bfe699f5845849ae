import type { VNode } from "preact";
import { autowarViews } from "../features/autowar/views.ts";
import { AutoWarWorkshop } from "../features/autowar/workshop/workshop.tsx";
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
