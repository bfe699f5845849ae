import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { eachBattleGame, gameSiteOf } from "../../../features/contests/pages.ts";
import Tournament from "../../../islands/tournament.tsx";

export const staticParams = eachBattleGame;

export default function TournamentRoute(props: PageProps): VNode {
  return <Tournament {...gameSiteOf(props)} />;
}
