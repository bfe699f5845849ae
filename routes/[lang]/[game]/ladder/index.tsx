import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { eachBattleGame, gameSiteOf } from "../../../../features/contests/pages.ts";
import { ladderOutline } from "../../../../features/ladder/outline.ts";
import Ladder from "../../../../islands/ladder.tsx";

export const staticParams = eachBattleGame;

export default function LadderRoute(props: PageProps): VNode {
  const { site, game } = gameSiteOf(props);
  const outline = ladderOutline(game, props.params.hill, site.lang, Deno.env.get("REPOSITORY"));
  return <Ladder site={site} outline={outline} />;
}
