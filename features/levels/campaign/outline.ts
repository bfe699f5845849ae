// The campaign as plain JSON for islands. It imports every level, so it is for prerendering only.
import { textIn } from "../../../content/examples/example.ts";
import { type CampaignLevel, CHAPTERS, LEVELS } from "../../../content/levels/campaign.ts";
import { levelIn } from "../../../content/levels/level.ts";
import {
  BATTLE_DESCRIPTORS,
  GAME_IDS,
  type GameId,
  isBattleGame,
} from "../../../engine/descriptors.ts";
import { BATTLE_GAMES } from "../../../engine/games.ts";
import { type Level, type Star, starsOf, trialScenario } from "../../../engine/levels/level.ts";
import type { Language } from "../../../platform/language.ts";
import { levelPath } from "./paths.ts";

export interface LevelEntry {
  id: string;
  title: string;
  stars: Star[];
}

export interface GameOutline {
  game: GameId;
  /** The page that its last level leads to. */
  ending: string;
  chapters: { title: string; levels: LevelEntry[] }[];
}

export function outlineIn(lang: Language): GameOutline[] {
  return GAME_IDS.map((game) => ({
    game,
    ending: endingPath(game),
    chapters: CHAPTERS[game].map(({ title, levels }) => ({
      title: title[lang],
      levels: Object.entries(levels).map(([slug, source]) => ({
        id: `${game}/${slug}`,
        title: source.title[lang],
        stars: starsOf(source),
      })),
    })),
  }));
}

/** One level in one language, for its own page or the manual's. */
export interface LevelPage {
  id: string;
  level: Level;
  solution: string;
  manual: string;
  /** The next level's page or, with no title, the page that the game ends on. */
  next: { path: string; title: string | null };
  /** From `openingOf`, on its own page. */
  opening?: unknown;
}

export function levelPageIn(entry: CampaignLevel, lang: Language): LevelPage {
  const { id, game, source } = entry;
  const next = LEVELS[LEVELS.indexOf(entry) + 1];
  return {
    id,
    level: levelIn(game, source, lang),
    solution: textIn(source.solutions[0], lang),
    manual: `/manual/${game}/${source.manual}`,
    next: next?.game === game
      ? { path: levelPath(next.id), title: next.source.title[lang] }
      : { path: endingPath(game), title: null },
  };
}

/** A battle level's board before its first move, so that its page need not wait for the engine. */
export function openingOf(level: Level): unknown {
  if (level.game === "mk61") return null;
  const game = BATTLE_GAMES[level.game];
  const read = game.readScenario(
    trialScenario(level, 0, BATTLE_DESCRIPTORS[level.game].idleProgram),
  );
  if (!read.ok) throw new Error(`The first trial of "${level.title}" cannot be played`);
  const parts = Object.entries(game.start(read.value).picture([]) as object);
  // JSON has no typed arrays, and a board reads plain ones alike.
  return Object.fromEntries(
    parts.map(([name, part]) => [name, ArrayBuffer.isView(part) ? [...part as Uint8Array] : part]),
  );
}

function endingPath(game: GameId): string {
  return isBattleGame(game) ? `/${game}/ladder` : "/sea-battle";
}
