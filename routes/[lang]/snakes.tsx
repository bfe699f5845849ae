import type { PageProps } from "fresh";
import type { VNode } from "preact";
import SnakesWorkshopIsland from "../../islands/snakes_workshop.tsx";
import { eachLanguage, siteOf } from "../../platform/site.ts";

export const staticParams = eachLanguage;

export default function Snakes(props: PageProps): VNode {
  return <SnakesWorkshopIsland site={siteOf(props)} />;
}
