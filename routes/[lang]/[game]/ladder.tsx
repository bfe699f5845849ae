import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { eachBattleGame, gameSiteOf } from "../../../features/contests/pages.ts";
import Ladder from "../../../islands/ladder.tsx";

export const staticParams = eachBattleGame;

export default function LadderRoute(props: PageProps): VNode {
  return <Ladder {...gameSiteOf(props)} />;
}
