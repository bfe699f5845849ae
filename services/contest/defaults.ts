import * as autowar from "../../engine/autowar/rules.ts";
import type { Conditions } from "../../engine/contest/rounds/batch.ts";
import type { BattleGameId } from "../../engine/game_id.ts";
import * as snakes from "../../engine/snakes/types.ts";

/** The same as on the command line, so that the two give the same results. */
export const DEFAULT_CONDITIONS: Record<BattleGameId, Conditions> = {
  autowar: {
    game: "autowar",
    rules: 1,
    seed: 0,
    ticks: autowar.DEFAULT_TICKS,
    size: autowar.DEFAULT_SIZE,
  },
  snakes: { game: "snakes", rules: 1, seed: 0, ticks: snakes.DEFAULT_TICKS, choice: "random" },
};
