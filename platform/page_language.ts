import { type Language, pickLanguage } from "./language.ts";
import { preferences } from "./store/web_storage.ts";

/** For code outside Preact. Components have `useSite()`. */
export function pageLanguage(): Language {
  return pickLanguage([document.documentElement.lang]);
}

/** Sends the root page on to the visitor's language, and makes the switch remember their choice. */
export function startLanguage(): void {
  const root = import.meta.env.BASE_URL;
  if ([root, `${root}index.html`].includes(location.pathname)) {
    const language = pickLanguage([preferences.get("language") ?? "", ...navigator.languages]);
    location.replace(root + language + location.hash);
  }
  document.addEventListener("click", ({ target }) => {
    const link = (target as Element).closest?.("[data-switch-language]");
    if (!(link instanceof HTMLAnchorElement)) return;
    preferences.set("language", link.hreflang);
    link.search = location.search;
    link.hash = location.hash;
  });
}
