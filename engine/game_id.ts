export const BATTLE_GAME_IDS = ["autowar", "snakes"] as const;
export const GAME_IDS: readonly [...typeof BATTLE_GAME_IDS, "mk61"] = [...BATTLE_GAME_IDS, "mk61"];

export type BattleGameId = typeof BATTLE_GAME_IDS[number];
export type GameId = typeof GAME_IDS[number];

/** The ending of a program's file in its text form. */
export const EXTENSIONS: Record<GameId, string> = {
  autowar: ".aw",
  snakes: ".snake",
  mk61: ".mk61",
};
