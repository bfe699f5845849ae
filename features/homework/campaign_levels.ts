// The campaign's levels, set as homework. It holds them all, so a page must `import()` it.
import { findLevel, LEVELS } from "../../content/levels/campaign.ts";
import { levelIn } from "../../content/levels/level.ts";
import type { GameId } from "../../engine/descriptors.ts";
import { levelChecksum } from "../../engine/levels/format.ts";
import type { Level } from "../../engine/levels/level.ts";
import { type Language, LANGUAGES } from "../../platform/language.ts";

export interface SetLevel {
  level: Level;
  /** Those that an answer to it may carry. A level of the campaign has one for each language. */
  checksums: string[];
}

export function campaignLevel(id: string, lang: Language): SetLevel | undefined {
  const found = findLevel(id);
  if (!found) return undefined;
  const { game, source } = found;
  return {
    level: levelIn(game, source, lang),
    checksums: LANGUAGES.map((other) => levelChecksum(levelIn(game, source, other))),
  };
}

export function campaignTitles(lang: Language): { id: string; game: GameId; title: string }[] {
  return LEVELS.map(({ id, game, source }) => ({ id, game, title: source.title[lang] }));
}
