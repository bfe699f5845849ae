import type { VNode } from "preact";
import { contestWording } from "../features/contests/diagnostics.ts";
import { ALL_VIEWS } from "../features/games.ts";
import { levelWording } from "../features/levels/diagnostics.ts";
import { LibraryPage } from "../features/library/page/library_page.tsx";
import { Games } from "../platform/game_views.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function Library({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={ALL_VIEWS}>
        <LibraryPage wording={{ ...contestWording, ...levelWording }} />
      </Games.Provider>
    </SiteProvider>
  );
}
