import { encodeLink, linkPath, type LinkPayload } from "../engine/links/mod.ts";
import type { Language } from "../platform/language.ts";

/** A link below a site's root. The address of any of its pages will do for the root. */
export function addressOf(payload: LinkPayload, base: URL, language: Language): string {
  const [, root, baseLanguage] = /^(.*?)(?:\/(en|ru)(?:\/.*)?)?\/*$/.exec(base.pathname)!;
  const page = `${root}/${baseLanguage ?? language}${linkPath(payload)}`;
  return `${base.origin}${page}#${encodeLink(payload)}`;
}
