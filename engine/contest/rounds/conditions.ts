import * as v from "valibot";
import { BATTLE_GAME_IDS } from "../../game_id.ts";
import { rulesSchema, seedSchema } from "../../schema.ts";
import { ticksSchema } from "../scenario.ts";
import type { Conditions } from "./batch.ts";

/** Their shape alone. Whether they suit the game is for its `readScenario` to say. */
export const conditionsSchema: v.GenericSchema<unknown, Conditions> = v.object({
  game: v.picklist(BATTLE_GAME_IDS),
  rules: rulesSchema,
  seed: seedSchema,
  ticks: v.optional(ticksSchema),
  size: v.optional(v.number()),
  choice: v.optional(v.picklist(["random", "best"])),
});
