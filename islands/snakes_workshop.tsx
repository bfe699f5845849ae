import type { VNode } from "preact";
import { snakesViews } from "../features/snakes/views.ts";
import { SnakesWorkshop } from "../features/snakes/workshop/workshop.tsx";
import { Games } from "../platform/game_views.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function SnakesWorkshopIsland({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={[snakesViews]}>
        <SnakesWorkshop />
      </Games.Provider>
    </SiteProvider>
  );
}
