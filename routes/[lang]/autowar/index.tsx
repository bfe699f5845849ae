import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { eachLanguage, siteOf } from "../../../content/site.ts";
import AutoWar from "../../../islands/autowar.tsx";

export const staticParams = eachLanguage;

export default function AutoWarRoute(props: PageProps): VNode {
  return <AutoWar site={siteOf(props)} />;
}
