import type { VNode } from "preact";
import { SnakesLevel } from "../features/snakes/level/level.tsx";
import { snakesLevelWords } from "../features/snakes/level/words.ts";
import { snakesViews } from "../features/snakes/views.ts";
import { PupilPage } from "../features/homework/pupil_page.tsx";
import { Games } from "../platform/game_views.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function SnakesHomework({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={[snakesViews]}>
        <PupilPage game="snakes" Screen={SnakesLevel} words={snakesLevelWords[site.lang]} />
      </Games.Provider>
    </SiteProvider>
  );
}
