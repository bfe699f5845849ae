import type { Parsed } from "../../engine/diagnostic.ts";
import {
  decodeLink,
  encodeLink,
  hasLink,
  linkPath,
  type LinkPayload,
} from "../../engine/links/mod.ts";
import type { Site } from "../../platform/site.ts";

/** The address that opens a payload: absolute in a browser, from the root when prerendering. */
export function linkUrl(site: Site, payload: LinkPayload): string {
  const origin = globalThis.location?.origin ?? "";
  return `${origin}${site.basePath}/${site.lang}${linkPath(payload)}#${encodeLink(payload)}`;
}

/**
 * Calls `handler` with the link in the page's address, at once and whenever another is opened, and
 * returns a function that stops this. A good link is then taken out of the address, so that a
 * reload does not undo later work. One for another game goes on to that game's page.
 */
export function watchLinks(handler: (link: Parsed<LinkPayload>) => void): () => void {
  function check(): void {
    const { hash, pathname, search } = location;
    if (!hasLink(hash) && !/^#pg?\d*$/.test(hash)) return;
    const link = decodeLink(hash);
    if (link.ok) {
      const page = pathname.replace(/\/(autowar|snakes|mk61)(\/|\.html)?$/, linkPath(link.value));
      if (!pathname.startsWith(page)) return location.replace(page + hash);
      history.replaceState(history.state, "", pathname + search);
    }
    handler(link);
  }
  addEventListener("hashchange", check);
  check();
  return () => removeEventListener("hashchange", check);
}
