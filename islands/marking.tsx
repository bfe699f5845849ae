import type { VNode } from "preact";
import { ALL_VIEWS } from "../features/games.ts";
import { TeacherPage } from "../features/homework/teacher_page.tsx";
import { LEVEL_WORDS } from "../features/level_words.ts";
import { Games } from "../platform/game_views.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function Marking({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={ALL_VIEWS}>
        <TeacherPage words={LEVEL_WORDS} />
      </Games.Provider>
    </SiteProvider>
  );
}
