import { autowar } from "./autowar/mod.ts";
import type { BattleGame, BattleGames, GameTypes } from "./contest/game.ts";
import { snakes } from "./snakes/mod.ts";

/** The engines. A page must not import this: it would carry both. */
export const BATTLE_GAMES: BattleGames = { autowar: untyped(autowar), snakes: untyped(snakes) };

/** Sound so long as a game gets back only what it made itself, or has read with `readScenario`. */
function untyped<T extends GameTypes>(game: BattleGame<T>): BattleGame {
  return game as unknown as BattleGame;
}
