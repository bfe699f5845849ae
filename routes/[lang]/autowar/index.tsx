import type { PageProps } from "fresh";
import type { VNode } from "preact";
import AutoWarWorkshopIsland from "../../../islands/autowar_workshop.tsx";
import { eachLanguage, siteOf } from "../../../platform/site.ts";

export const staticParams = eachLanguage;

export default function AutoWarRoute(props: PageProps): VNode {
  return <AutoWarWorkshopIsland site={siteOf(props)} />;
}
