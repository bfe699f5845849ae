import type { VNode } from "preact";
import type { BattleGameId } from "../engine/descriptors.ts";
import { autowarTrainerViews } from "../features/autowar/trainer_views.tsx";
import type { GameSite } from "../features/contests/pages.ts";
import { TrainerPage } from "../features/contests/trainer/trainer_page.tsx";
import type { TrainerViews } from "../features/contests/trainer/trainer_views.ts";
import { BATTLE_VIEWS } from "../features/games.ts";
import { snakesTrainerViews } from "../features/snakes/trainer_views.tsx";
import { Games } from "../platform/game_views.ts";
import { SiteProvider } from "../platform/site_context.tsx";

const TRAINER_VIEWS: Record<BattleGameId, TrainerViews> = {
  autowar: autowarTrainerViews,
  snakes: snakesTrainerViews,
};

export default function Trainer({ site, game }: GameSite): VNode {
  return (
    <SiteProvider site={site}>
      <Games.Provider value={[BATTLE_VIEWS[game]]}>
        <TrainerPage game={game} views={TRAINER_VIEWS[game]} />
      </Games.Provider>
    </SiteProvider>
  );
}
