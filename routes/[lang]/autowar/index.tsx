import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { eachLanguage, siteOf } from "../../../content/site.ts";
import AutoWarWorkshopIsland from "../../../islands/autowar_workshop.tsx";

export const staticParams = eachLanguage;

export default function AutoWarRoute(props: PageProps): VNode {
  return <AutoWarWorkshopIsland site={siteOf(props)} />;
}
