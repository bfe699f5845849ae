import type { VNode } from "preact";
import { LibraryPage } from "../components/library/page/library_page.tsx";
import { SiteProvider } from "../components/site.tsx";
import type { Site } from "../content/site.ts";

export default function Library({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <LibraryPage />
    </SiteProvider>
  );
}
