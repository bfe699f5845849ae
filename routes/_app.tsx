import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { findHill } from "../content/hills/catalog.ts";
import { findLevel } from "../content/levels/campaign.ts";
import { findManualPage } from "../content/manual/contents.ts";
import { type Language, LANGUAGES } from "../platform/language.ts";
import { OldBrowserNotice } from "../platform/layout/page_frame.tsx";
import { type PageSummary, summarise } from "../platform/layout/page_summaries.ts";
import { EMBED_PATH, pagePath, pageUrl, siteOf } from "../platform/site.ts";

export default function App({ params, config, url, Component }: PageProps): VNode {
  const site = siteOf({ params, config });
  const { lang, basePath } = site;
  const path = params.lang ? pagePath(site, url.pathname) : "";
  const { title, description } = summarise(
    path,
    lang,
    findManualPage(path, lang) ?? levelSummary(path, lang) ?? hillSummary(params, lang),
  );
  const isEmbed = path === EMBED_PATH;
  return (
    <html lang={lang} data-base-path={basePath} data-embed={isEmbed || undefined}>
      <head>
        <meta charset="utf-8" />
        <title>{title}</title>
        <meta
          name="viewport"
          content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content"
        />
        <meta name="description" content={description} />
        <meta property="og:type" content="website" />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
        <meta name="theme-color" content="#f6f4ee" media="(prefers-color-scheme: light)" />
        <meta name="theme-color" content="#12171c" media="(prefers-color-scheme: dark)" />
        <link rel="icon" type="image/svg+xml" href={`${basePath}/favicon.svg`} />
        <link rel="apple-touch-icon" href={`${basePath}/icons/apple-180.png`} />
        {isEmbed
          ? <base target="_blank" />
          : <link rel="manifest" href={`${basePath}/${lang}.webmanifest`} />}
        {LANGUAGES.map((other) => (
          <link
            key={other}
            rel="alternate"
            hreflang={other}
            href={pageUrl({ basePath, lang: other }, path)}
          />
        ))}
      </head>
      <body>
        <OldBrowserNotice languages={params.lang ? [lang] : LANGUAGES} basePath={basePath} />
        <Component />
      </body>
    </html>
  );
}

function hillSummary({ game, hill }: PageProps["params"], lang: Language): PageSummary | undefined {
  const found = findHill(`${game}/${hill}`);
  return found && { title: found.name[lang], description: found.about[lang] };
}

function levelSummary(path: string, lang: Language): PageSummary | undefined {
  const source = findLevel(path.replace(/^\/play\//, ""))?.source;
  return source &&
    { title: source.title[lang], description: source.task[lang].replaceAll("`", "") };
}
