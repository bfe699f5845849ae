// Chromium keeps one list of everything that is styled under any `:has()`, and restyles all of it
// whenever the page changes. The editor's hundreds of elements must not be on that list.
import assert from "node:assert/strict";
import { findAll, generate, parse } from "css-tree";
import { builtFiles } from "../support/built_pages.ts";

/** The selectors that end, somewhere after a `:has()`, in nothing more exact than these tags. */
function tooWide(css) {
  return findAll(parse(css), ({ type }) => type === "Selector").filter((selector) => {
    const parts = selector.children.toArray();
    const last = parts.findLastIndex(({ type }) => type === "Combinator");
    const subject = parts.slice(last + 1).filter(({ type }) => !type.startsWith("Pseudo"));
    return parts.slice(0, last + 1).some((part) => generate(part).includes(":has(")) &&
      subject.every(({ type, name }) => type === "TypeSelector" && /^(\*|span|div)$/.test(name));
  }).map((selector) => generate(selector));
}

Deno.test("no rule under :has() makes a key restyle the editor's text", () => {
  assert.deepEqual(builtFiles(".css").flatMap(tooWide), []);
});

Deno.test("such rules are found", () => {
  const wide = ["a:has(b)>span", "a:not(:has(b)) *", "a:has(b) :first-child"];
  const narrow = ["a:has(b) span.c", "a span:has(b)", "a span"];
  assert.deepEqual(tooWide(`${[...wide, ...narrow]}{top:0}`), wide);
});
