import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { eachBattleGame, gameSiteOf } from "../../../features/contests/pages.ts";
import Match from "../../../islands/match.tsx";

export const staticParams = eachBattleGame;

export default function MatchRoute(props: PageProps): VNode {
  return <Match {...gameSiteOf(props)} />;
}
