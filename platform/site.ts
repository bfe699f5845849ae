import { type Language, LANGUAGES, pickLanguage } from "./language.ts";

/** What every page and island knows of where it is. */
export interface Site {
  lang: Language;
  /** Empty, or like `/poligon`. */
  basePath: string;
}

/** The page for other sites' frames. It has no header or footer, and stores nothing. */
export const EMBED_PATH = "/embed";

export function isEmbedPage(): boolean {
  return globalThis.document?.documentElement.dataset.embed !== undefined;
}

/** From a route's props. */
export function siteOf(
  { params, config }: { params: Record<string, string>; config: { basePath: string } },
): Site {
  return { lang: pickLanguage([params.lang ?? ""]), basePath: config.basePath };
}

/** The address of a page such as `/autowar`. The empty path is the home page. */
export function pageUrl({ basePath, lang }: Site, path: string): string {
  return `${basePath}/${lang}${path}`;
}

/** The reverse of `pageUrl`. */
export function pagePath(site: Site, pathname: string): string {
  return pathname.slice(pageUrl(site, "").length);
}

/** The `staticParams` of a page that exists once in each language. */
export function eachLanguage(): { lang: Language }[] {
  return LANGUAGES.map((lang) => ({ lang }));
}
