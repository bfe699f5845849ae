import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { eachLanguage, siteOf } from "../../content/site.ts";
import SeaBattle from "../../islands/sea_battle.tsx";

export const staticParams = eachLanguage;

export default function SeaBattleRoute(props: PageProps): VNode {
  return <SeaBattle site={siteOf(props)} />;
}
