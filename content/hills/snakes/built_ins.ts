import type { BuiltIn } from "../../../platform/game_views.ts";
import bots from "./duel/bots.json" with { type: "json" };

/** The bots of the game's main hill, weakest first. */
export const SNAKE_BOTS: BuiltIn[] = bots.toReversed();
