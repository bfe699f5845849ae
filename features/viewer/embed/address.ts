// An embed's address and its HTML. Other sites keep both, so they work in every later release.
import { START } from "../../../engine/contest/game.ts";
import { accept, error, type Parsed, refuse } from "../../../engine/diagnostic.ts";
import { type BattleLink, decodeLink, encodeLink } from "../../../engine/links/mod.ts";
import { EMBED_PATH, type Site } from "../../../platform/site.ts";
import { addressOf } from "../../links/links.ts";

export interface Embed {
  battle: BattleLink;
  /** An example with its programs, in place of the board alone. */
  isEditable: boolean;
}

const EDIT = "edit";

/** In CSS pixels. In a narrower page the frame shrinks, and the names go under the board. */
const FRAME = { width: 720, height: 480 };
const EXAMPLE_HEIGHT = 560;

export function embedUrl(site: Site, { battle, isEditable }: Embed): string {
  const fragment = encodeLink({ ...battle, moment: START, selected: null });
  return addressOf(site, isEditable ? `${EMBED_PATH}?${EDIT}` : EMBED_PATH, fragment);
}

export function readEmbed({ search, hash }: Pick<URL, "search" | "hash">): Parsed<Embed> {
  const link = decodeLink(hash);
  if (!link.ok) return link;
  if (link.value.kind !== "battle") return refuse(error("embed.not-a-battle"));
  return accept({ battle: link.value, isEditable: new URLSearchParams(search).has(EDIT) });
}

export function embedSnippet(site: Site, embed: Embed): string {
  const attributes = {
    src: embedUrl(site, embed),
    title: embed.battle.names.join(" – "),
    ...FRAME,
    ...embed.isEditable && { height: EXAMPLE_HEIGHT },
    loading: "lazy",
    style: "max-width: 100%; border: 0",
  };
  const written = Object.entries(attributes).map(([name, value]) =>
    `${name}="${escaped(String(value))}"`
  );
  return `<iframe ${written.join(" ")}></iframe>`;
}

/** Braces and brackets too, which site builders take for templates. */
function escaped(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, "").replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[&<>"'`{}[\]]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
