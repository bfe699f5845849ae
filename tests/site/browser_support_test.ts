// Holds the built script, CSS and HTML to our oldest browsers. Vite lowers syntax, but adds no
// missing function, property or attribute.
import assert from "node:assert/strict";
import { parse, walk } from "css-tree";
import { parseSync, Visitor } from "vite";
import { builtFiles } from "../support/built_pages.ts";
import { compat, isTooNew, scriptFeatures } from "../support/newer_features.ts";

/** What is too new, but may be missing. */
const HARMLESS = {
  // Each is looked for before it is used, or its failure is caught. `reset` is a method of ours,
  // and `bytes` one of the GIF encoder's.
  script: [
    ".bytes()",
    ".reset()",
    ".captureStackTrace()",
    ".getComposedRanges()",
    ".toBase64()",
    ".toHex()",
    "Error.captureStackTrace",
    "JSON.isRawJSON",
    "Navigator.canShare",
    "Navigator.scheduling",
    "Navigator.share",
    "Symbol.dispose",
    "Uint8Array.fromHex",
    "cancelIdleCallback",
    "requestIdleCallback",
  ],
  // Finishing touches, and hints for speed. `scripting` is asked only for `none`.
  style: [
    "(scripting)",
    "break-after: avoid",
    "contain-intrinsic-height",
    "content-visibility",
    "overflow-anchor",
    "print-color-adjust: exact",
    "resize",
    "scrollbar-width",
    "text-decoration: dotted",
    "text-wrap",
  ],
  markup: ["autocapitalize", "autocorrect", "blocking", "fetchpriority"],
};

/** Rare interfaces have methods such as `run` and `draw`, which would be mistaken for our own. */
const COMMON =
  /^(Array|Uint8Array|Object|String|RegExp|Map|Set|WeakMap|Promise|Math|Error|Node|Element|HTML(Input|Dialog)?Element|Document|ShadowRoot|Selection|Range|Blob|Response|URLSearchParams|AbortSignal|IDB\w+|\w*CanvasRenderingContext2D)$/;

const features = scriptFeatures();
const byPath = new Map(features.map(({ path, feature }) => [path.join("."), feature]));
const members = features.filter(({ path }) => path[1] && COMMON.test(path[0]));
const byMember = Map.groupBy(members, ({ path }) => path[1]);

/** Built code has no types, so a method counts as too new if it is so wherever it is found. */
function newerScript(code) {
  const found = [];
  const check = (name, ...uses) => {
    if (uses.length > 0 && uses.every((use) => isTooNew(use))) found.push(name);
  };
  const checkGlobal = ({ name }) => name?.length > 2 && check(name, byPath.get(name));
  new Visitor({
    MemberExpression({ object, property, computed }) {
      checkGlobal(object);
      const owner = { document: "Document", navigator: "Navigator" }[object.name] ?? object.name;
      const path = `${owner}.${property.name}`;
      if (!computed) check(path, byPath.get(path));
    },
    NewExpression: ({ callee }) => checkGlobal(callee),
    CallExpression({ callee }) {
      if (callee.name) return check(callee.name, byPath.get(`Window.${callee.name}`));
      const name = callee.computed ? undefined : callee.property?.name;
      check(`.${name}()`, ...(byMember.get(name) ?? []).map(({ feature }) => feature));
      // An iterator's helpers have the names of an array's methods.
      const source = callee.object?.callee?.property?.name;
      const isIterator = /^(keys|values|entries|matchAll)$/.test(source) &&
        callee.object.callee.object.name !== "Object";
      if (isIterator) check(`iterator.${name}()`, byPath.get(`Iterator.${name}`));
    },
  }).visit(parseSync("built.js", code).program);
  return found;
}

function newerStyle(code) {
  const { properties, selectors, types, "at-rules": rules } = compat.css;
  const found = [];
  const check = (name, feature) => {
    const isForSome = /-(webkit|moz)-|^cursor/.test(name);
    if (!isForSome && isTooNew(feature, { prefixed: true })) found.push(name);
  };
  walk(parse(code, { parseCustomProperty: true }), function ({ type, name, property, unit }) {
    if (type === "Declaration") check(property, properties[property]);
    if (type === "Atrule") check(`@${name}`, rules[name]);
    if (type === "Feature") check(`(${name})`, rules.media[name]);
    if (type === "NestingSelector") check("&", selectors.nesting);
    if (type === "Dimension") check(unit, types.length[unit]);
    if (type.startsWith("Pseudo")) check(`:${name}`, selectors[name]);
    if (type === "Function") check(`${name}()`, types[name] ?? types.color[name]);
    const owner = type === "Identifier" && this.declaration?.property;
    if (owner && !found.includes(owner)) check(`${owner}: ${name}`, properties[owner]?.[name]);
  });
  return found;
}

function newerMarkup(html) {
  const { elements, global_attributes: globals } = compat.html;
  const tags = html.replace(/="[^"]*"/g, "").matchAll(/<(\w+)([^>]*)>/g);
  return [...tags].flatMap(([, tag, attributes]) => [
    ...isTooNew(elements[tag]) ? [`<${tag}>`] : [],
    ...attributes.split(" ").filter((name) => isTooNew(elements[tag]?.[name] ?? globals[name])),
  ]);
}

const KINDS = {
  script: [".js", newerScript],
  style: [".css", newerStyle],
  markup: [".html", newerMarkup],
};

for (const [kind, [ending, findNewer]] of Object.entries(KINDS)) {
  Deno.test(`the built ${kind} needs nothing that our oldest browsers lack`, () => {
    const found = new Set(builtFiles(ending).flatMap(findNewer));
    assert.deepEqual([...found].sort(), HARMLESS[kind].toSorted());
  });
}

Deno.test("what is too new is found", () => {
  assert.deepEqual(
    newerScript("Promise.withResolvers; a.union(b); c.values().map(d); e.toSorted().at(0)"),
    ["Promise.withResolvers", ".union()", "iterator.map()"],
  );
  assert.deepEqual(
    newerStyle("a:popover-open{--c:light-dark(red,red);grid-template-rows:subgrid;top:1lh}"),
    [":popover-open", "light-dark()", "grid-template-rows: subgrid"],
  );
  assert.deepEqual(newerMarkup('<search><p id="a b" popover>'), ["<search>", "popover"]);
});
