import type { BuiltIn } from "../../../platform/game_views.ts";
import bots from "./open/bots.json" with { type: "json" };

/** The bots of the game's main hill, weakest first. */
export const AUTOWAR_BOTS: BuiltIn[] = bots.toReversed();
