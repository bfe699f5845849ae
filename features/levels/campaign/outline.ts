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
import {
  isBattleLevel,
  type Level,
  type Star,
  starsOf,
  trialScenario,
} from "../../../engine/levels/level.ts";
import { type Opening, openingOf } from "../../../platform/arena/opening.ts";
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
  opening?: Opening;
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

/** The same with a battle's first trial on the board, which any program starts alike. */
export function withOpening(page: LevelPage): LevelPage {
  const { level } = page;
  if (!isBattleLevel(level)) return page;
  const { idleProgram } = BATTLE_DESCRIPTORS[level.game];
  return { ...page, opening: openingOf(trialScenario(level, 0, idleProgram)) };
}

function endingPath(game: GameId): string {
  return isBattleGame(game) ? `/${game}/ladder` : "/sea-battle";
}
