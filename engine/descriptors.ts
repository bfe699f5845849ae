// The list of games. It imports no engine and no parser.
import { autowarDescriptor, type AutoWarSettings } from "./autowar/descriptor.ts";
import type { BattleDescriptor, GameDescriptor } from "./descriptor.ts";
import { mk61Descriptor } from "./mk61/descriptor.ts";
import { snakesDescriptor, type SnakesSettings } from "./snakes/descriptor.ts";

interface SettingsByGame {
  autowar: AutoWarSettings;
  snakes: SnakesSettings;
}

export const BATTLE_DESCRIPTORS: Readonly<Record<BattleGameId, BattleDescriptor>> = {
  autowar: autowarDescriptor,
  snakes: snakesDescriptor,
};

export const DESCRIPTORS: Readonly<Record<GameId, GameDescriptor>> = {
  ...BATTLE_DESCRIPTORS,
  mk61: mk61Descriptor,
};

export type BattleGameId = keyof SettingsByGame;
export type GameId = BattleGameId | "mk61";

export const BATTLE_GAME_IDS: readonly BattleGameId[] = Object.keys(
  BATTLE_DESCRIPTORS,
) as BattleGameId[];
export const GAME_IDS: readonly GameId[] = Object.keys(DESCRIPTORS) as GameId[];

export function isBattleGame(game: GameId): game is BattleGameId {
  return game in BATTLE_DESCRIPTORS;
}

export type SettingName = { [Game in BattleGameId]: keyof SettingsByGame[Game] }[BattleGameId];

type ValueOf<Settings, Name> = Settings extends unknown
  ? Name extends keyof Settings ? (Settings[Name] extends number ? number : Settings[Name]) : never
  : never;

/** The settings of every battle game. Each game takes only its own. */
export type AnySettings = { [Name in SettingName]?: ValueOf<SettingsByGame[BattleGameId], Name> };

export const SETTING_NAMES: readonly SettingName[] = [
  ...new Set(Object.values(BATTLE_DESCRIPTORS).flatMap(({ settings }) => Object.keys(settings))),
] as SettingName[];

export const FILE_ENDINGS: readonly string[] = Object.values(DESCRIPTORS)
  .flatMap(({ fileEndings }) => fileEndings);
