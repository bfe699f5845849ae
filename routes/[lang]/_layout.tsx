import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { GameBar } from "../../components/layout/game_bar.tsx";
import { SiteFooter } from "../../components/layout/site_footer.tsx";
import { SiteHeader } from "../../components/layout/site_header.tsx";
import { SiteProvider } from "../../components/site.tsx";
import { pagePath, siteOf } from "../../content/site.ts";

export default function Layout({ params, config, url, Component }: PageProps): VNode {
  const site = siteOf({ params, config });
  const path = pagePath(site, url.pathname);
  return (
    <SiteProvider site={site}>
      <SiteHeader path={path} />
      <main id="content" class="page">
        <GameBar path={path} />
        <Component />
      </main>
      <SiteFooter />
      <div id="toasts" class="toasts" role="status" />
      <div id="announcer" class="visually-hidden" aria-live="polite" />
    </SiteProvider>
  );
}
