import type { VNode } from "preact";
import type { Show } from "../content/showcase.ts";
import type { BattleGameId } from "../engine/descriptors.ts";
import { autowarBoard } from "../features/autowar/board/view.ts";
import { Showcase } from "../features/home/showcase.tsx";
import { snakesBoard } from "../features/snakes/board/view.ts";
import type { Opening } from "../platform/arena/opening.ts";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function LiveBattle(
  { site, ...props }: { site: Site; opening: Opening; shows: Record<BattleGameId, Show> },
): VNode {
  return (
    <SiteProvider site={site}>
      <Showcase {...props} boards={{ autowar: autowarBoard, snakes: snakesBoard }} />
    </SiteProvider>
  );
}
