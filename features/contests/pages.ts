// The contest pages' route parameters, and navigation from them to the workshop.
import { battleLink } from "../../engine/contest/match/match.ts";
import type { MatchScenario } from "../../engine/contest/rounds/batch.ts";
import { BATTLE_GAME_IDS, type BattleGameId } from "../../engine/descriptors.ts";
import type { Program } from "../../engine/program.ts";
import type { Language } from "../../platform/language.ts";
import { eachLanguage, type Site, siteOf } from "../../platform/site.ts";
import { linkUrl } from "../links/links.ts";

/** Where a page is that both battle games have. */
export interface GameSite {
  site: Site;
  game: BattleGameId;
}

/** From a route's props. */
export function gameSiteOf(props: Parameters<typeof siteOf>[0]): GameSite {
  const game = BATTLE_GAME_IDS.find((id) => id === props.params.game) ?? BATTLE_GAME_IDS[0];
  return { site: siteOf(props), game };
}

/** The `staticParams` of a page that exists for each battle game in each language. */
export function eachBattleGame(): { lang: Language; game: BattleGameId }[] {
  return eachLanguage().flatMap(({ lang }) => BATTLE_GAME_IDS.map((game) => ({ lang, game })));
}

/** Goes to the workshop, where the battle can be watched and debugged. */
export function openBattle(site: Site, scenario: MatchScenario, names: string[]): void {
  location.assign(linkUrl(site, battleLink(scenario, names)));
}

export function openBot(site: Site, bot: Program): void {
  location.assign(linkUrl(site, { kind: "program", ...bot }));
}
