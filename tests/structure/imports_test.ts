import assert from "node:assert/strict";
import { GAME_IDS } from "../../engine/descriptors.ts";
import { sourcesIn } from "./sources.ts";

/** What each folder may import, besides itself. */
const MAY_IMPORT = {
  engine: [],
  platform: ["engine"],
  content: ["platform", "engine"],
  features: ["content", "platform", "engine"],
  islands: ["features", "content", "platform", "engine"],
  routes: ["islands", "features", "content", "platform", "engine"],
  site: ["features", "content", "platform", "engine", "vite.config.ts"],
  cli: ["features", "content", "platform", "engine", "site", "package.json"],
  packaging: ["cli", "platform", "engine", "site"],
};

/** The features that each may import. Each comes after all that it imports, so none is in a cycle. */
const FEATURES = {
  links: [],
  viewer: ["links"],
  library: ["links"],
  contests: ["library", "viewer", "links"],
  workshop: ["contests", "library", "viewer", "links"],
  manual: ["contests", "viewer", "links"],
  levels: ["manual", "workshop", "library", "links"],
  challenge: ["levels", "workshop", "library", "links"],
  ladder: ["levels", "contests", "library", "viewer", "links"],
  homework: ["levels", "workshop", "contests", "library", "links"],
  autowar: ["homework", "levels", "manual", "workshop", "contests", "library", "viewer"],
  snakes: ["homework", "levels", "manual", "workshop", "contests", "library", "viewer"],
  mk61: ["homework", "levels", "manual", "library", "links"],
  sea_battle: ["mk61", "library"],
  home: ["autowar", "snakes", "mk61", "links"],
  "level_words.ts": ["autowar", "snakes", "mk61", "levels"],
  "games.ts": ["autowar", "snakes", "mk61"],
  "profiles.ts": ["autowar", "snakes", "workshop"],
};

/** These serve several games, and are handed whichever it is. */
const SHARED =
  /^(platform|engine\/(contest|links|text)|features\/(links|viewer|library|contests|workshop|manual|levels|challenge|ladder|homework)|cli)\//;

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

Deno.test("features import each other without cycles", () => {
  const order = Object.keys(FEATURES);
  for (const [feature, imported] of Object.entries(FEATURES)) {
    assert.ok(imported.every((other) => order.indexOf(other) < order.indexOf(feature)), feature);
  }
  const featureOf = (file) => folderOf(file) === "features" && file.split("/")[1];
  assertNone(edges.filter(({ file, target }) => {
    const [from, to] = [featureOf(file), featureOf(target)];
    return from && to && from !== to && !FEATURES[from].includes(to);
  }));
});

Deno.test("what serves several games names none of them", () => {
  const ids = GAME_IDS.join("|");
  const shared = sources.filter(({ file }) => SHARED.test(file));
  const named = new RegExp(`["'](${ids})["']|\\b(${ids}):`);
  assert.deepEqual(shared.filter(({ text }) => named.test(text)).map(({ file }) => file), []);
  assertNone(
    edges.filter(({ file, target }) =>
      SHARED.test(file) && GAME_IDS.includes(target.split("/")[1])
    ),
  );
});

Deno.test("a descriptor imports no engine and no parser", () => {
  const reached = [...reachedFrom("engine/descriptors.ts")];
  assert.ok(reached.includes("engine/snakes/descriptor.ts"));
  assert.deepEqual(reached.filter((file) => /battle|machine|parse|syntax|listing/.test(file)), []);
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
