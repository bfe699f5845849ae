import { basename } from "node:path";
import { BATTLE_GAME_IDS } from "../engine/descriptors.ts";
import type { Bundle } from "./bundle.ts";
import { picturedPageOf, PREVIEW_SIZE, previewFile } from "./pictures.ts";

export const BEFORE_PAINT = "platform/ui/before_paint.ts";
const PAGE_END = "page-end";

/** An island directly inside `data-can-wait` is not preloaded, and on a slow network comes last. */
const URGENT_ISLAND = /(?<!data-can-wait[^>]*><div )data-island="\/([^"]+)"/g;

/** The islands that ask the worker for something as soon as they wake. */
const PLAYS_AT_ONCE =
  /(\/(showcase|embed|mk61|sea_battle)|_(workshop|level|challenge|climb|homework))\.tsx$/;
/** These bring their first picture and stand still until Run, so the engine can come last. */
const WAITS_FOR_RUN = /(autowar|snakes)_level/;
/** These ask for the calculator, or have a level checked. */
const NEEDS_WHOLE_WORKER = /mk61|sea_battle|homework/;

/** An island's name starts with its game's. The home page shows the first battle game. */
function gameOf(island: string): string {
  return island.endsWith("/showcase.tsx") ? BATTLE_GAME_IDS[0] : basename(island).split("_")[0];
}

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  // A level shows the manual's page in a frame.
  "frame-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'self'",
].join("; ");

/**
 * A sandboxed frame has no origin. There a worker can start only from a `data:` address, and
 * WebKit takes `'self'` to mean nothing, so the site is named too where the build knows it.
 */
function embedPolicy(origin?: string): string {
  const policy = POLICY.replace("worker-src 'self'", "$& data:");
  return origin ? policy.replaceAll("'self'", `'self' ${origin}`) : policy;
}

/** Gives a prerendered page its security policy, its styles and the scripts of its islands. */
export function completeHead(
  html: string,
  bundle: Bundle,
  basePath: string,
  origin?: string,
): string {
  const url = (file: string): string => `${basePath}/${file}`;
  const islands = [...html.matchAll(URGENT_ISLAND)].map(([, file]) => file);
  const [entry, ...scripts] = bundle.scriptsOf(
    islands.length > 0 ? ["client.ts", "site/mount.ts", ...islands] : ["client.ts"],
  );
  const fonts = bundle.filesEnding(".woff2").filter((file) =>
    !file.includes("cyrillic") || html.includes('<html lang="ru"')
  );
  const [beforePaint] = bundle.scriptsOf([BEFORE_PAINT]);
  // A page without islands may only send its visitor on to another, and should not flash.
  const blocking = islands.length === 0 ? ' blocking="render"' : "";
  const tags = [
    ...bundle.filesEnding(".css").map((file) => `<link rel="stylesheet" href="${url(file)}">`),
    // A page painted half read would jump as the rest of its tables and panels arrived.
    `<link rel="expect" blocking="render" href="#${PAGE_END}">`,
    `<link rel="preload" as="script" href="${url(beforePaint)}">`,
    `<script type="module"${blocking} src="${url(entry)}"></script>`,
    ...preloads(islands, scripts, bundle).map(({ file, worker, canWait }) => {
      const start = worker ? ` data-worker="${worker}"` : "";
      const priority = canWait ? ' fetchpriority="low"' : "";
      return `<link rel="modulepreload"${start}${priority} href="${url(file)}">`;
    }),
    ...fonts.map((file) =>
      `<link rel="preload" as="font" media="not all" crossorigin href="${url(file)}">`
    ),
    // It decides whether the fonts are fetched. Nothing after it is asked for until it has run.
    `<script src="${url(beforePaint)}"></script>`,
  ];
  const rules = /<html [^>]*data-embed/.test(html) ? embedPolicy(origin) : POLICY;
  const policy = `<meta http-equiv="Content-Security-Policy" content="${rules}">`;
  const page = html.replace("<title>", `${policy}<title>`)
    .replace("</body>", `<template id="${PAGE_END}"></template></body>`);
  return appendToHead(page, tags.join(""));
}

/** `startWorkersEarly` starts the scripts that name a `worker`. */
interface Preload {
  file: string;
  worker?: string;
  canWait?: boolean;
}

/** The scripts of a page's islands and of their workers, in the order in which they are needed. */
function preloads(islands: string[], scripts: string[], bundle: Bundle): Preload[] {
  const own = bundle.inLoadingOrder(scripts).map((file) => ({ file }));
  const playing = islands.find((file) => PLAYS_AT_ONCE.test(file));
  if (!playing) return own;

  const named = (name: string, worker?: string): Preload[] =>
    bundle.scriptsNamed(name).map((file) => ({ file, worker }));
  const game = gameOf(playing);
  const board = named(`${game}_board_worker`, game);
  const engine = [
    ...named("worker", "engine"),
    ...named("worker_battles"),
    ...NEEDS_WHOLE_WORKER.test(playing) ? named("worker_on_request") : [],
  ];
  if (!WAITS_FOR_RUN.test(playing)) return [...own, ...board, ...engine];
  // Only fetched: with no `worker`, the engine is not started early.
  return [...board, ...own, ...engine.map(({ file }) => ({ file, canWait: true }))];
}

/** Gives a page the picture that chats show. They take only whole addresses, from `siteUrl`. */
export function addLinkPreview(html: string, siteUrl: string, path: string): string {
  const properties = {
    "og:url": siteUrl + path,
    "og:image": `${siteUrl}/${previewFile(picturedPageOf(path))}`,
    "og:image:width": PREVIEW_SIZE.width,
    "og:image:height": PREVIEW_SIZE.height,
  };
  const tags = Object.entries(properties)
    .map(([property, content]) => `<meta property="${property}" content="${content}">`);
  return appendToHead(
    html,
    `${tags.join("")}<meta name="twitter:card" content="summary_large_image">`,
  );
}

export function appendToHead(html: string, tags: string): string {
  return html.replace("</head>", `${tags}</head>`);
}
