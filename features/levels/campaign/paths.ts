// The ways through the campaign: each level's page, where a game ends, and where to go on.
import { type GameId, isBattleGame } from "../../../engine/descriptors.ts";

export function levelPath(id: string): string {
  return `/play/${id}`;
}

/** Where a game's last level leads. */
export function endingPath(game: GameId): string {
  return isBattleGame(game) ? `/${game}/ladder` : "/sea-battle";
}

/**
 * The first unsolved level from the one opened last: later in its game, then earlier in it, then in
 * another game. Undefined once all are solved.
 */
export function levelToPlay<Entry extends { id: string }>(
  levels: readonly Entry[],
  last: string,
  isSolved: (id: string) => boolean,
): Entry | undefined {
  const from = Math.max(0, levels.findIndex(({ id }) => id === last));
  const unsolved = [...levels.slice(from), ...levels.slice(0, from)]
    .filter(({ id }) => !isSolved(id));
  return unsolved.find(({ id }) => gameOfLevel(id) === gameOfLevel(last)) ?? unsolved[0];
}

export function gameOfLevel(id: string): string {
  return id.split("/")[0];
}
