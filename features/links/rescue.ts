import { pageLanguage } from "../../platform/page_language.ts";

/**
 * Sends on a link that reached a page which cannot open it: the home page, or the 404 page because
 * its `#` was percent-encoded. The link codec loads only then.
 */
export function rescueLink(): void {
  const { pathname } = location;
  const home = import.meta.env.BASE_URL + pageLanguage();
  const encoded = /%(?:25)?23(?=pg\d)/i;
  if (encoded.test(pathname)) location.replace(location.origin + pathname.replace(encoded, "#"));
  if (pathname !== home) return;
  const check = async (): Promise<void> => {
    if (/^#pg\d/.test(location.hash)) (await import("./links.ts")).forwardLink();
  };
  addEventListener("hashchange", check);
  check();
}
