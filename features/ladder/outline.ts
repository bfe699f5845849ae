// What the routes hand to the ladder's pages. It imports the whole catalog, so islands must not.
import { type BuiltInHill, HILLS } from "../../content/hills/catalog.ts";
import type { BattleGameId } from "../../engine/descriptors.ts";
import type { Language } from "../../platform/language.ts";
import { type Ladder, slugOf } from "./ladder.ts";
import { readRepository } from "./submission.ts";

export interface LadderOutline {
  ladder: Ladder;
  /** All the game's hills. */
  links: Pick<Ladder, "name" | "path">[];
  /** Where bots are submitted, as `owner/name`, and the ids that the game's bots have taken. */
  repository?: { name: string; takenIds: string[] };
}

/** A game's hills, the main one first. */
export function laddersOf(game: BattleGameId, lang: Language): Ladder[] {
  return HILLS.filter(({ conditions }) => conditions.game === game).map((hill, index) =>
    ladderOf(hill, `/${game}/ladder${index === 0 ? "" : `/${slugOf(hill)}`}`, lang)
  );
}

function ladderOf(hill: BuiltInHill, path: string, lang: Language): Ladder {
  const { id, conditions, groupSize, rounds, cap } = hill;
  const rungs = hill.bots.toReversed().map(({ id, name, author, summary, text }) => ({
    id,
    name: name[lang],
    ...author && { author },
    summary: summary[lang],
    text: text[lang],
  }));
  const words = { name: hill.name[lang], about: hill.about[lang] };
  return { id, path, ...words, conditions, groupSize, rounds, ...cap && { cap }, rungs };
}

/** The page of the hill with this slug, or else of the game's main hill. */
export function ladderOutline(
  game: BattleGameId,
  slug: string | undefined,
  lang: Language,
  repository: string | undefined,
): LadderOutline {
  const ladders = laddersOf(game, lang);
  const name = readRepository(repository);
  const takenIds = ladders.flatMap(({ rungs }) => rungs.map(({ id }) => id));
  return {
    ladder: ladders.find((ladder) => slugOf(ladder) === slug) ?? ladders[0],
    links: ladders.map(({ name, path }) => ({ name, path })),
    ...name && { repository: { name, takenIds } },
  };
}
