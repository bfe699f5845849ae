import type { VNode } from "preact";
import { SiteProvider } from "../components/site.tsx";
import { SnakesWorkshop } from "../components/snakes/workshop/snakes_workshop.tsx";
import type { Site } from "../content/site.ts";

export default function SnakesWorkshopIsland({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <SnakesWorkshop />
    </SiteProvider>
  );
}
