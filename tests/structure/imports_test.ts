import assert from "node:assert/strict";
import { GAME_IDS } from "../../engine/game_id.ts";
import { sourcesIn } from "./sources.ts";

/** What each folder may import, besides itself. */
const MAY_IMPORT = {
  engine: [],
  content: ["engine"],
  services: ["content", "engine"],
  components: ["services", "content", "engine"],
  islands: ["components", "services", "content", "engine"],
  embeds: ["islands", "components", "services", "content", "engine"],
  routes: ["embeds", "islands", "components", "content", "engine"],
  site: ["content", "engine", "services", "vite.config.ts"],
  cli: ["content", "engine", "site", "package.json"],
  packaging: ["content", "engine", "site"],
};

const sources = sourcesIn(Object.keys(MAY_IMPORT));
const byFile = new Map(sources.map((source) => [source.file, source]));
const edges = sources.flatMap(({ file, imports }) => imports.map((edge) => ({ file, ...edge })));
const folderOf = (file) => file.split("/")[0];
const assertNone = (found) =>
  assert.deepEqual(found.map(({ file, target }) => `${file} → ${target}`), []);

/** The files whose code runs when this one's does. */
function reachedFrom(file) {
  const reached = new Set([file]);
  for (const next of reached) {
    for (const { target, isType } of byFile.get(next)?.imports ?? []) {
      if (!isType) reached.add(target);
    }
  }
  return reached;
}

Deno.test("imports point one way", () => {
  assert.ok(edges.length > sources.length);
  assertNone(
    edges.filter(({ file, target, isLocal }) =>
      isLocal && ![folderOf(file), ...MAY_IMPORT[folderOf(file)]].includes(folderOf(target))
    ),
  );
});

Deno.test("no code imports itself in a circle", () => {
  assertNone(edges.filter(({ file, target, isType }) => !isType && reachedFrom(target).has(file)));
});

Deno.test("no game imports another", () => {
  const gameOf = (file) => GAME_IDS.find((game) => file.split("/")[1] === game);
  assertNone(
    edges.filter(({ file, target }) =>
      gameOf(file) && gameOf(target) && gameOf(file) !== gameOf(target)
    ),
  );
});

Deno.test("the engine has no DOM, I/O, clock or chance of its own", () => {
  const impure =
    /\b(document|window|Deno|process)\.\w|"node:|Math\.random|Date\.now|new Date|performance\.now|\beval\(|new Function|WebAssembly/;
  const engine = sources.filter(({ file }) => folderOf(file) === "engine");
  // The worker's entry hands the clock in, to cut work into slices.
  assert.deepEqual(engine.filter(({ text }) => impure.test(text)).map(({ file }) => file), [
    "engine/worker.ts",
  ]);
});

Deno.test("no page carries an engine", () => {
  const engines = ["engine/autowar/battle.ts", "engine/snakes/battle.ts", "engine/mk61/session.ts"];
  assert.ok(engines.every((engine) => reachedFrom("engine/worker.ts").has(engine)));
  assertNone(
    sources.filter(({ file }) => folderOf(file) === "islands").flatMap(({ file }) =>
      engines.filter((target) => reachedFrom(file).has(target)).map((target) => ({ file, target }))
    ),
  );
});

Deno.test("routes and islands keep to Fresh's conventions", () => {
  assertNone(edges.filter(({ target, isType }) => target === "fresh" && !isType));
  for (const { file, text } of sources.filter(({ file }) => folderOf(file) === "islands")) {
    assert.deepEqual(text.match(/^export \w+/gm), ["export default"], file);
  }
});
