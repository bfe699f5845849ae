import type { VNode } from "preact";
import { Search } from "../features/manual/search.tsx";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function ManualSearch({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <Search />
    </SiteProvider>
  );
}
