import type { VNode } from "preact";
import { AutoWarWorkshop } from "../components/autowar/autowar_workshop.tsx";
import { SiteProvider } from "../components/site.tsx";
import type { Site } from "../content/site.ts";

export default function AutoWarWorkshopIsland({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <AutoWarWorkshop />
    </SiteProvider>
  );
}
