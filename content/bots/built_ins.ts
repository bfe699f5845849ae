import type { BattleGameId } from "../../engine/game_id.ts";
import { AUTOWAR_BOTS } from "./autowar/catalog.ts";
import type { BuiltIn } from "./built_in.ts";
import { SNAKE_BOTS } from "./snakes/catalog.ts";

/** Each battle game's bots, weakest first. */
export const BUILT_INS: Readonly<Record<BattleGameId, readonly BuiltIn[]>> = {
  autowar: AUTOWAR_BOTS,
  snakes: SNAKE_BOTS,
};
