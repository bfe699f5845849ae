import type { VNode } from "preact";
import { Search } from "../components/manual/search.tsx";
import { SiteProvider } from "../components/site.tsx";
import type { Site } from "../content/site.ts";

export default function ManualSearch({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <Search />
    </SiteProvider>
  );
}
