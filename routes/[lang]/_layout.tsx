import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { ALL_VIEWS } from "../../features/games.ts";
import { Games } from "../../platform/game_views.ts";
import { GameBar } from "../../platform/layout/game_bar.tsx";
import { SiteFooter, SiteHeader } from "../../platform/layout/page_frame.tsx";
import { EMBED_PATH, pagePath, siteOf } from "../../platform/site.ts";
import { SiteProvider } from "../../platform/site_context.tsx";

export default function Layout({ params, config, url, Component }: PageProps): VNode {
  const site = siteOf({ params, config });
  const path = pagePath(site, url.pathname);
  if (path === EMBED_PATH) return <Component />;
  return (
    <SiteProvider site={site}>
      <SiteHeader path={path} />
      <main id="content" class="page">
        <Games.Provider value={ALL_VIEWS}>
          <GameBar path={path} />
        </Games.Provider>
        <Component />
      </main>
      <SiteFooter />
      <div id="toasts" class="toasts" role="status" />
      <div id="announcer" class="visually-hidden" aria-live="polite" />
    </SiteProvider>
  );
}
