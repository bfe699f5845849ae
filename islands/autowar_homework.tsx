import type { VNode } from "preact";
import { AutoWarLevel } from "../features/autowar/level/level.tsx";
import { autowarLevelWords } from "../features/autowar/level/words.ts";
import { autowarViews } from "../features/autowar/views.ts";
import { PupilPage } from "../features/homework/pupil_page.tsx";
import { Games } from "../platform/game_views.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function AutoWarHomework({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={[autowarViews]}>
        <PupilPage game="autowar" Screen={AutoWarLevel} words={autowarLevelWords[site.lang]} />
      </Games.Provider>
    </SiteProvider>
  );
}
