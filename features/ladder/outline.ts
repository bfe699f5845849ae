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
  const hills = HILLS.filter(({ conditions }) => conditions.game === game);
  return hills.map((hill) => ladderOf(hill, hills[0], lang));
}

const FEWEST_ROUNDS = 100;
/** A rung's screen lists every round. */
const MOST_ROUNDS = 1000;

export function ladderOf(hill: BuiltInHill, main: BuiltInHill, lang: Language): Ladder {
  const { id, conditions, groupSize, cap } = hill;
  const path = `/${conditions.game}/ladder${id === main.id ? "" : `/${slugOf(hill)}`}`;
  // A hill of groups has short matches, in which no lead would be sure.
  const rounds = Math.min(Math.max(hill.rounds, main.rounds, FEWEST_ROUNDS), MOST_ROUNDS);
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
