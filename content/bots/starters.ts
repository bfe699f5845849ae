import type { BattleGameId } from "../../engine/game_id.ts";
import type { BuiltIn } from "./built_in.ts";

/** The id of the built-in bot that a first visit opens as the visitor's own. */
const STARTER_IDS: Record<BattleGameId, string> = { autowar: "biter", snakes: "chaser" };

export function starterOf(game: BattleGameId, builtIns: readonly BuiltIn[]): BuiltIn {
  return builtIns.find(({ id }) => id === STARTER_IDS[game])!;
}
