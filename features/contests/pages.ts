import { BATTLE_GAME_IDS, type BattleGameId } from "../../engine/descriptors.ts";
import { eachLanguage, type Site, siteOf } from "../../platform/site.ts";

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
export function eachBattleGame(): { lang: string; game: BattleGameId }[] {
  return eachLanguage().flatMap(({ lang }) => BATTLE_GAME_IDS.map((game) => ({ lang, game })));
}
