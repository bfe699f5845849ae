// The conditions of a contest, derived from its game's descriptor.
import * as v from "valibot";
import {
  type AnySettings,
  BATTLE_DESCRIPTORS,
  BATTLE_GAME_IDS,
  type BattleGameId,
  SETTING_NAMES,
} from "../../descriptors.ts";
import { rulesSchema, seedSchema } from "../../schema.ts";
import { settingSchema, ticksSchema } from "../scenario.ts";

/** A scenario without its programs. What is left out takes the game's default. */
export interface Conditions extends AnySettings {
  game: BattleGameId;
  seed: number;
  rules?: number;
  ticks?: number;
}

export const conditionsSchema: v.GenericSchema<unknown, Conditions> = v.variant(
  "game",
  BATTLE_GAME_IDS.map((game) => {
    const descriptor = BATTLE_DESCRIPTORS[game];
    // Another game's setting is refused, since dropping it would change the contest unseen.
    const settings = SETTING_NAMES.map((name) => {
      const setting = descriptor.settings[name];
      return [name, v.optional(setting ? settingSchema(setting) : v.never())];
    });
    return v.object({
      game: v.literal(game),
      rules: rulesSchema(descriptor),
      seed: seedSchema,
      ticks: v.optional(ticksSchema),
      ...Object.fromEntries(settings) as object,
    });
  }),
);

/** The same on the site and on the command line, so that the two give the same results. */
export function defaultConditions(
  game: BattleGameId,
): Conditions & { rules: number; ticks: number } {
  const { defaults, settings } = BATTLE_DESCRIPTORS[game];
  const values = Object.entries(settings).map(([name, setting]) => [name, setting.default]);
  return { game, rules: 1, seed: 0, ticks: defaults.ticks, ...Object.fromEntries(values) };
}

/** Whether the same programs would play the same battles under both. */
export function isSameConditions(a: Conditions, b: Conditions): boolean {
  const fingerprint = (conditions: Conditions): string => {
    const defaults: Record<string, unknown> = { ...defaultConditions(conditions.game) };
    const given: Record<string, unknown> = { ...conditions };
    const fields = [...Object.keys(defaults), ...BATTLE_DESCRIPTORS[conditions.game].drawnStart];
    return JSON.stringify(fields.map((field) => given[field] ?? defaults[field]));
  };
  return fingerprint(a) === fingerprint(b);
}
