import type { PageProps } from "fresh";
import type { VNode } from "preact";
import SeaBattle from "../../islands/sea_battle.tsx";
import { eachLanguage, siteOf } from "../../platform/site.ts";

export const staticParams = eachLanguage;

export default function SeaBattleRoute(props: PageProps): VNode {
  return <SeaBattle site={siteOf(props)} />;
}
