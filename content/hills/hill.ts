// A built-in hill is a folder of bots. `deno task hills` makes two files from it: docs/hills.md.
import type { TournamentPlan } from "../../engine/contest/tournament/plan.ts";
import type { Hill, PlayedMatch } from "../../engine/contest/tournament/tournament.ts";
import type { BuiltIn } from "../../platform/game_views.ts";
import type { Bilingual, Language } from "../../platform/language.ts";

/** `settings.json`. */
export interface HillSettings extends Omit<TournamentPlan, "name" | "entrants"> {
  name: Bilingual<string>;
  about: Bilingual<string>;
  /** Its place among its game's hills. Those without one come last. */
  order?: number;
}

/** `results.json`: the matches, and the settings that they were played under. */
export interface HillResults extends HillSettings {
  matches: PlayedMatch[];
}

export interface BuiltInHill extends HillResults {
  /** Its folder, such as `autowar/open`. */
  id: string;
  /** `bots.json`, best first. */
  bots: BuiltIn[];
}

/** The hill as a tournament file has it. */
export function hillIn(hill: BuiltInHill, lang: Language): Hill {
  const { conditions, groupSize, rounds, cap, matches } = hill;
  const entrants = hill.bots.map(({ name, author, text }) => ({
    name: name[lang],
    ...author && { author },
    text: text[lang],
  }));
  const name = hill.name[lang];
  return { plan: { name, conditions, entrants, groupSize, rounds, ...cap && { cap } }, matches };
}
