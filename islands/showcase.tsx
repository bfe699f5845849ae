import type { VNode } from "preact";
import { Showcase } from "../components/home/showcase.tsx";
import { SiteProvider } from "../components/site.tsx";
import type { Show } from "../content/showcase.ts";
import type { Site } from "../content/site.ts";
import type { BattleGameId } from "../engine/game_id.ts";

export default function LiveBattle(
  { site, shows }: { site: Site; shows: Record<BattleGameId, Show> },
): VNode {
  return (
    <SiteProvider site={site}>
      <Showcase shows={shows} />
    </SiteProvider>
  );
}
