// Every game's views, for the pages that show them all and for the command line.
import type { BattleGameId } from "../engine/descriptors.ts";
import type { BattleViews, GameViews } from "../platform/game_views.ts";
import { autowarProfile } from "./autowar/coach/tables.ts";
import { autowarViews } from "./autowar/views.ts";
import { mk61Views } from "./mk61/views.ts";
import { snakesProfile } from "./snakes/coach/tables.ts";
import { snakesViews } from "./snakes/views.ts";
import type { ProfileViews } from "./workshop/coach/views.ts";

export const BATTLE_VIEWS: Readonly<Record<BattleGameId, BattleViews>> = {
  autowar: autowarViews,
  snakes: snakesViews,
};

/** Apart from the views, since no page needs every game's. */
export const PROFILE_VIEWS: Readonly<Record<BattleGameId, ProfileViews>> = {
  autowar: autowarProfile,
  snakes: snakesProfile,
};

export const ALL_VIEWS: readonly GameViews[] = [...Object.values(BATTLE_VIEWS), mk61Views];
