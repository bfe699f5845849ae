// Each game's words for `poligon profile`. They are not in `games.ts`, which pages load.
import type { BattleGameId } from "../engine/descriptors.ts";
import { autowarProfile } from "./autowar/coach/tables.ts";
import { snakesProfile } from "./snakes/coach/tables.ts";
import type { ProfileViews } from "./workshop/coach/views.ts";

export const PROFILE_VIEWS: Readonly<Record<BattleGameId, ProfileViews>> = {
  autowar: autowarProfile,
  snakes: snakesProfile,
};
