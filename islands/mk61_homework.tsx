import type { VNode } from "preact";
import { Mk61Level } from "../features/mk61/level/level.tsx";
import { mk61LevelWords } from "../features/mk61/level/words.ts";
import { mk61Views } from "../features/mk61/views.ts";
import { PupilPage } from "../features/homework/pupil_page.tsx";
import { Games } from "../platform/game_views.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function Mk61Homework({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={[mk61Views]}>
        <PupilPage game="mk61" Screen={Mk61Level} words={mk61LevelWords[site.lang]} />
      </Games.Provider>
    </SiteProvider>
  );
}
