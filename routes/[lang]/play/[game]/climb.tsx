import type { PageProps } from "fresh";
import type { VNode } from "preact";
import type { BattleGameId } from "../../../../engine/descriptors.ts";
import { eachBattleGame, gameSiteOf } from "../../../../features/contests/pages.ts";
import { laddersOf } from "../../../../features/ladder/outline.ts";
import AutoWarClimb from "../../../../islands/autowar_climb.tsx";
import SnakesClimb from "../../../../islands/snakes_climb.tsx";

/** Each game has an island of its own, so that a page loads only the game that it shows. */
const ISLANDS: Record<BattleGameId, typeof AutoWarClimb> = {
  autowar: AutoWarClimb,
  snakes: SnakesClimb,
};

export const staticParams = eachBattleGame;

export default function ClimbRoute(props: PageProps): VNode {
  const { site, game } = gameSiteOf(props);
  const Island = ISLANDS[game];
  return <Island site={site} ladders={laddersOf(game, site.lang)} />;
}
