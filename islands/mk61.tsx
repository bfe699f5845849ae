import type { VNode } from "preact";
import { CalculatorPage } from "../features/mk61/calculator_page.tsx";
import { mk61Views } from "../features/mk61/views.ts";
import { PublishedNotice } from "../features/sea_battle/published.tsx";
import { Games } from "../platform/game_views.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function Mk61({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={[mk61Views]}>
        <CalculatorPage ProgramNotice={PublishedNotice} />
      </Games.Provider>
    </SiteProvider>
  );
}
