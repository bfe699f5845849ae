import { groupBy } from "../engine/group_by.ts";
import type { Passage } from "../features/manual/search_index.ts";

const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };

/** For each language, the file of passages that the manual's search downloads. */
export function searchFiles(rendered: { path: string; html: string }[]): Map<string, string> {
  const byLanguage = groupBy(rendered, ({ path }) => path.split("/")[1]);
  const files = new Map<string, string>();
  for (const [lang, pages] of byLanguage) {
    // The service worker makes the same file from the same pages, which it has in another order.
    const passages = pages.toSorted((a, b) => a.path < b.path ? -1 : 1).flatMap(({ path, html }) =>
      passagesOf(path.slice(lang.length + 1), html)
    );
    if (passages.length > 0) files.set(`/${lang}/search.json`, JSON.stringify(passages));
  }
  return files;
}

/** Patterns are enough here, because the markup is our own renderer's. */
function passagesOf(path: string, html: string): Passage[] {
  const article = html.match(/<article class="prose[^>]*>(.*)<\/article>/s)?.[1] ?? "";
  // Each entry of the glossary is a passage too.
  const headed = article.replace(/<div( id="[^"]+")><dt>(.*?)<\/dt>/g, "<h3$1>$2</h3>");
  const parts = [...headed.matchAll(/<h[123]([^>]*)>(.*?)<\/h[123]>(.*?)(?=<h[123][ >]|$)/gs)];
  return parts.map(([, attributes, heading, body]) => ({
    path: path + (attributes.match(/ id="([^"]+)"/)?.[1].replace(/^/, "#") ?? ""),
    page: plainText(parts[0][2]),
    heading: plainText(heading),
    text: plainText(body.replace(/<figure class="example".*?(?=<figcaption|<\/figure>)/gs, "")),
  }));
}

function plainText(html: string): string {
  return html
    .replace(/<\/?(a|code|em|kbd|span|strong|su[bp])\b[^<]*?>/g, "")
    .replace(/<(?:[^>"]|"[^"]*")*>/g, " ")
    .replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\s+/g, " ")
    .trim();
}
