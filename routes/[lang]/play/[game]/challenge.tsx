import type { PageProps } from "fresh";
import type { VNode } from "preact";
import type { BattleGameId } from "../../../../engine/descriptors.ts";
import { eachBattleGame, gameSiteOf } from "../../../../features/contests/pages.ts";
import AutoWarChallenge from "../../../../islands/autowar_challenge.tsx";
import SnakesChallenge from "../../../../islands/snakes_challenge.tsx";

/** Each game has an island of its own, so that a page loads only the game that it shows. */
const ISLANDS: Record<BattleGameId, typeof AutoWarChallenge> = {
  autowar: AutoWarChallenge,
  snakes: SnakesChallenge,
};

export const staticParams = eachBattleGame;

export default function ChallengeRoute(props: PageProps): VNode {
  const { site, game } = gameSiteOf(props);
  const Island = ISLANDS[game];
  return <Island site={site} />;
}
