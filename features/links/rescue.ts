import { pageLanguage } from "../../platform/page_language.ts";

/**
 * Sends on a link that reached a page which cannot open it: the home page, or the 404 page because
 * its `#` was percent-encoded. AutoWar's page passes on the links of the other games.
 */
export function rescueLink(): void {
  const { pathname, hash } = location;
  const home = import.meta.env.BASE_URL + pageLanguage();
  const encoded = /%(?:25)?23(?=pg\d)/i;
  if (encoded.test(pathname)) location.replace(location.origin + pathname.replace(encoded, "#"));
  else if (pathname === home && /^#pg\d/.test(hash)) location.replace(`${home}/autowar${hash}`);
}
