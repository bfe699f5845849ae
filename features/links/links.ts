// Which page opens a link, and how a page takes the link in its address.
import { BATTLE_GAME_IDS, GAME_IDS, isBattleGame } from "../../engine/descriptors.ts";
import { accept, type Parsed } from "../../engine/diagnostic.ts";
import {
  decodeLink,
  encodeLink,
  fragmentsIn,
  gameOf,
  hasLink,
  linkPath,
  type LinkPayload,
} from "../../engine/links/mod.ts";
import { pageLanguage } from "../../platform/page_language.ts";
import { pageUrl, type Site } from "../../platform/site.ts";

/** Keeps a bot's link in the workshop, which would otherwise send it on as a challenge. */
const EDIT = "?edit";

/** A bot's link is a challenge, unless it is homework that is handed in. */
function isChallenge(payload: LinkPayload): boolean {
  return payload.kind === "program" && isBattleGame(payload.game) && payload.level === undefined;
}

/** The page that a link's receiver is to see, below a language's root. */
function receiverPath(payload: LinkPayload): string {
  return isChallenge(payload) ? `/play/${gameOf(payload)}/challenge` : linkPath(payload);
}

/** Absolute in a browser, and from the root when prerendering. */
export function addressOf(site: Site, path: string, fragment: string): string {
  return `${globalThis.location?.origin ?? ""}${pageUrl(site, path)}#${fragment}`;
}

/** The address that opens a payload in its game's workshop, or in the calculator. */
export function linkUrl(site: Site, payload: LinkPayload): string {
  const path = linkPath(payload) + (isChallenge(payload) ? EDIT : "");
  return addressOf(site, path, encodeLink(payload));
}

/** The address to send to someone else. */
export function shareUrl(site: Site, payload: LinkPayload): string {
  return addressOf(site, receiverPath(payload), encodeLink(payload));
}

export function isLevelLink(link: Parsed<LinkPayload>): boolean {
  return !link.ok && link.diagnostics[0].code === "link.level";
}

export function isHillLink(link: Parsed<LinkPayload>): boolean {
  return !link.ok && link.diagnostics[0].code === "link.hill";
}

/** The address on this site that opens the first link in a text, or what is wrong with the link. */
export async function receivedUrl(site: Site, text: string): Promise<Parsed<string>> {
  const link = decodeLink(text);
  if (link.ok) return accept(shareUrl(site, link.value));
  const [fragment] = fragmentsIn(text);
  if (isHillLink(link)) {
    const { decodeHillLink, hillLinkPath } = await import(
      "../../engine/contest/tournament/files.ts"
    );
    const hill = decodeHillLink(fragment);
    const game = hill.ok ? hill.value.plan.conditions.game : BATTLE_GAME_IDS[0];
    return accept(addressOf(site, hillLinkPath(game), fragment));
  }
  if (!isLevelLink(link)) return link;
  const { decodeLevelLink, levelLinkPath } = await import("../../engine/levels/format.ts");
  const level = decodeLevelLink(fragment);
  // The page of any game can say what is wrong with a level.
  const path = levelLinkPath(level.ok ? level.value : { game: GAME_IDS[0] });
  return accept(addressOf(site, path, fragment));
}

function presentSite(): Site {
  return { lang: pageLanguage(), basePath: import.meta.env.BASE_URL.slice(0, -1) };
}

/** Leaves for the page that opens the link in the address. A workshop explains a bad one. */
export async function forwardLink(): Promise<void> {
  const [site, { hash }] = [presentSite(), location];
  const url = await receivedUrl(site, hash);
  location.replace(url.ok ? url.value : pageUrl(site, `/${GAME_IDS[0]}${hash}`));
}

/**
 * Calls `handler` with the link in the page's address, at once and whenever another is opened, and
 * returns a function that stops this. A link that another page opens goes on to that page. One
 * that opens in an editor is taken out of the address, so that a reload does not undo later work.
 */
export function watchLinks(handler: (link: Parsed<LinkPayload>) => void): () => void {
  function check(): void {
    const { hash, pathname, search } = location;
    if (!hasLink(hash) && !/^#pg?\d*$/.test(hash)) return;
    const link = decodeLink(hash);
    if (isLevelLink(link) || isHillLink(link)) return void forwardLink();
    if (link.ok) {
      const path = (search === EDIT ? linkPath : receiverPath)(link.value);
      const page = pageUrl(presentSite(), path);
      if (!pathname.startsWith(page)) return void forwardLink();
      if (path === linkPath(link.value)) history.replaceState(history.state, "", pathname);
    }
    handler(link);
  }
  addEventListener("hashchange", check);
  check();
  return () => removeEventListener("hashchange", check);
}
