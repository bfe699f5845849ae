import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { ContentsNav } from "../../../features/manual/contents_nav.tsx";
import ManualSearch from "../../../islands/manual_search.tsx";
import { pagePath, siteOf } from "../../../platform/site.ts";

export default function ManualLayout({ params, config, url, Component }: PageProps): VNode {
  const site = siteOf({ params, config });
  return (
    <div class="manual">
      <div class="manual-side">
        <ManualSearch site={site} />
        <ContentsNav path={pagePath(site, url.pathname)} />
      </div>
      <div>
        <Component />
      </div>
    </div>
  );
}
