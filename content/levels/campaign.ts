import { GAME_IDS, type GameId } from "../../engine/descriptors.ts";
import { chapters as autowar } from "./autowar/chapters.ts";
import type { Chapter, LevelSource } from "./level.ts";
import { chapters as mk61 } from "./mk61/chapters.ts";
import { chapters as snakes } from "./snakes/chapters.ts";

export const CHAPTERS: Readonly<Record<GameId, readonly Chapter[]>> = { autowar, snakes, mk61 };

export interface CampaignLevel {
  /** Such as `autowar/first-move`. */
  id: string;
  game: GameId;
  source: LevelSource;
}

/** Game by game, in the order of play. */
export const LEVELS: readonly CampaignLevel[] = GAME_IDS.flatMap((game) =>
  CHAPTERS[game].flatMap(({ levels }) => Object.entries(levels))
    .map(([slug, source]) => ({ id: `${game}/${slug}`, game, source }))
);

export function findLevel(id: string): CampaignLevel | undefined {
  return LEVELS.find((level) => level.id === id);
}
