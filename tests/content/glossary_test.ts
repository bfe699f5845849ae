import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import mdx from "@mdx-js/rollup";
import remarkGfm from "remark-gfm";
import { findTerms, GLOSSARY } from "../../content/manual/glossary/mod.ts";
import { inReadingOrder } from "../../content/manual/outline.ts";
import { LANGUAGES } from "../../platform/language.ts";
import { examplesOf } from "./pieces.ts";

const SECTIONS = ["guide", "autowar", "snakes", "mk61"];
const EXAMPLES = new Map((await Promise.all(SECTIONS.map(examplesOf))).flat());

async function syntaxTree(url) {
  let tree;
  const keepTree = () => (root) => void (tree = structuredClone(root));
  await mdx({ remarkPlugins: [remarkGfm, keepTree] })
    .transform(readFileSync(url, "utf8"), url.pathname);
  return tree;
}

const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];
const ofType = (node, ...types) => descendants(node).filter(({ type }) => types.includes(type));
const textsOf = (node) => ofType(node, "text").map(({ value }) => value);

/** A page's paragraphs, headings, cells and captions: the texts of each, and where it links. */
function blocksOf(tree, lang) {
  const written = ofType(tree, "paragraph", "heading", "tableCell", "mdxJsxFlowElement")
    .filter((node) => node.type !== "mdxJsxFlowElement" || ofType(node, "paragraph").length === 0)
    .map((node) => ({
      texts: textsOf(node),
      links: ofType(node, "link").map(({ url }) => url.split("#")[0]),
    }));
  const captions = descendants(tree).filter(({ name }) => name === "Example")
    .map(({ attributes }) => EXAMPLES.get(attributes.find(({ name }) => name === "id").value))
    .map(({ caption }) => ({ texts: caption[lang].split(/`[^`]*`/), links: [] }));
  return [...written, ...captions];
}

async function pagesIn(lang) {
  const folder = new URL(`../../content/manual/${lang}/`, import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\/.*\.mdx$/.test(file));
  return await Promise.all(
    inReadingOrder(files).map(async (place) => {
      const tree = await syntaxTree(new URL(place.file, folder));
      const bold = ofType(tree, "strong")
        .flatMap((node) => findTerms(textsOf(node).join(""), lang, place.section))
        .map(({ entry }) => entry);
      return { ...place, bold, blocks: blocksOf(tree, lang) };
    }),
  );
}

const pathOf = (entry) => `/manual/${entry.page}`;

for (const lang of LANGUAGES) {
  const pages = await pagesIn(lang);
  const orderOf = (entry) => pages.findIndex(({ path }) => path === pathOf(entry));

  for (const section of SECTIONS) {
    Deno.test(`${section}, ${lang}: each term is in bold on the page that explains it`, () => {
      const missing = GLOSSARY.filter((entry) =>
        entry.section === section && !pages[orderOf(entry)]?.bold.includes(entry)
      );
      assert.deepEqual(missing.map(({ anchor, page }) => `${anchor} on ${page}`), []);
    });

    // A paragraph may name a later term if it links to that term's page. The first page shows a
    // little of each game, so it may also explain a game's term itself, in bold.
    Deno.test(`${section}, ${lang}: no page uses a term before the page that explains it`, () => {
      const early = new Set();
      for (const [order, page] of pages.entries()) {
        if (page.section !== section) continue;
        for (const { texts, links } of page.blocks) {
          for (const text of texts) {
            for (const { entry, from, to } of findTerms(text, lang, section)) {
              if (orderOf(entry) <= order || links.includes(pathOf(entry))) continue;
              if (order === 0 && page.bold.includes(entry)) continue;
              early.add(`${page.file}: “${text.slice(from, to)}” needs a link to ${pathOf(entry)}`);
            }
          }
        }
      }
      assert.deepEqual([...early], []);
    });
  }
}

Deno.test("no two terms share an anchor", () => {
  const anchors = GLOSSARY.map(({ anchor }) => anchor);
  assert.deepEqual(anchors.filter((anchor, at) => anchors.indexOf(anchor) !== at), []);
});

Deno.test("a term is found as a whole word, in any form, and only where it applies", () => {
  const found = (text, lang, section) =>
    findTerms(text, lang, section).filter(({ entry }) => entry.section === "guide")
      .map(({ from, to }) => text.slice(from, to));
  assert.deepEqual(found("Боты и роботы: контакт, два такта", "ru", "guide"), ["Боты", "такта"]);
  assert.deepEqual(found("Two cards match in a match", "en", "snakes"), ["match"]);
  assert.deepEqual(found("The program plays a battle", "en", "mk61"), ["program"]);
});
