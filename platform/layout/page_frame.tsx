// What stands around every page: the header, the footer, and the notice for an old browser.
import type { VNode } from "preact";
import { OLDEST_BROWSERS } from "../browser_support.ts";
import type { Language } from "../language.ts";
import { pageUrl } from "../site.ts";
import { useSite, useStrings } from "../site_context.tsx";
import { Icon, IconButton } from "../ui/icon.tsx";
import { DOWN, DOWNLOAD, MENU, THEME } from "../ui/icons.ts";
import { layoutStrings } from "./strings.ts";

export function SiteHeader({ path }: { path: string }): VNode {
  const site = useSite();
  const t = useStrings(layoutStrings);
  const other = site.lang === "en" ? "ru" : "en";
  const linksTo = (names: Record<string, string>): VNode[] =>
    Object.entries(names).map(([section, name]) => (
      <a key={section} href={pageUrl(site, section)} aria-current={ariaCurrent(path, section)}>
        {name}
      </a>
    ));
  return (
    <header class="site-header">
      <a class="site-skip button" href="#content">{t.skip}</a>
      <a class="site-name" href={pageUrl(site, "")}>
        <img src={`${site.basePath}/favicon.svg`} alt="" width={28} height={28} />
        {t.name}
      </a>
      <IconButton shape={MENU} label={t.menu} class="site-menu" data-menu aria-expanded={false} />
      <nav id="site-nav" class="site-nav menu" aria-label={t.sections}>
        {linksTo(t.mainLinks)}
        <div class="site-tools">
          <button type="button" data-menu aria-expanded={false}>
            {t.tools}
            <Icon shape={DOWN} />
          </button>
          <div class="menu">{linksTo(t.toolLinks)}</div>
        </div>
        <button type="button" class="button quiet site-install" data-install hidden>
          <Icon shape={DOWNLOAD} />
          {t.install}
        </button>
      </nav>
      <a
        class="icon-button site-language"
        href={pageUrl({ ...site, lang: other }, path)}
        lang={other}
        hreflang={other}
        title={layoutStrings[other].languageName}
        data-switch-language
      >
        {layoutStrings[other].languageName.slice(0, 3)}
        <span class="visually-hidden">{layoutStrings[other].languageName.slice(3)}</span>
      </a>
      <IconButton shape={THEME} label={t.switchTheme} data-switch-theme />
    </header>
  );
}

function ariaCurrent(path: string, section: string): "page" | "true" | undefined {
  if (path === section) return "page";
  // A ladder's address is under its game's workshop, but it is a way to play.
  const isInside = path.includes("/ladder") ? section === "/play" : path.startsWith(`${section}/`);
  return isInside ? "true" : undefined;
}

export function SiteFooter(): VNode {
  const t = useStrings(layoutStrings);
  return (
    <footer class="site-footer">
      <p>{t.credit}</p>
      <p>{t.privacy}</p>
    </footer>
  );
}

/** On every page, and shown by CSS alone, since an old browser may not read our script at all. */
export function OldBrowserNotice(
  { languages, basePath }: { languages: readonly Language[]; basePath: string },
): VNode {
  return (
    <aside class="old-browser" data-nosnippet>
      {languages.map((lang) => (
        <p key={lang} lang={lang}>
          {layoutStrings[lang].oldBrowser(OLDEST_BROWSERS)}{" "}
          <a href={pageUrl({ basePath, lang }, "/manual")}>{layoutStrings[lang].readManual}</a>
        </p>
      ))}
    </aside>
  );
}
