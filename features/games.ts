// Every game's views, for the pages that show them all and for the command line.
import type { BattleGameId } from "../engine/descriptors.ts";
import type { BattleViews, GameViews } from "../platform/game_views.ts";
import { autowarViews } from "./autowar/views.ts";
import { mk61Views } from "./mk61/views.ts";
import { snakesViews } from "./snakes/views.ts";

export const BATTLE_VIEWS: Readonly<Record<BattleGameId, BattleViews>> = {
  autowar: autowarViews,
  snakes: snakesViews,
};

export const ALL_VIEWS: readonly GameViews[] = [...Object.values(BATTLE_VIEWS), mk61Views];
