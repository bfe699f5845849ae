import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { eachLanguage, siteOf } from "../../content/site.ts";
import SnakesWorkshopIsland from "../../islands/snakes_workshop.tsx";

export const staticParams = eachLanguage;

export default function Snakes(props: PageProps): VNode {
  return <SnakesWorkshopIsland site={siteOf(props)} />;
}
