import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { slowNetworkTo } from "../../../bench/phone/slow_network.ts";
import { expectPainted } from "../../support/board_pixels.ts";
import {
  assertNoLayoutShift,
  assertNoSidewaysScroll,
  browserTest,
  eventually,
  PHONE,
  workersOf,
} from "../../support/browser.ts";
import { withServer } from "../../support/server.ts";

const LEVEL = "ru/play/autowar/first-move";

function requestsOf(page) {
  const paths = [];
  page.on("request", (request) => paths.push(new URL(request.url()).pathname));
  return paths;
}

const fontsIn = (paths) => paths.filter((path) => path.endsWith(".woff2"));

/** Answers as the site does, but each page comes in pieces, with time to paint between them. */
function answerInPieces(origin) {
  async function* piecesOf(bytes) {
    const size = Math.ceil(bytes.length / 24);
    for (let at = 0; at < bytes.length; at += size) {
      yield bytes.subarray(at, at + size);
      await pause(50);
    }
  }
  return async ({ url }) => {
    const response = await fetch(origin + new URL(url).pathname);
    if (url.includes("/assets/")) return response;
    const headers = { "content-type": response.headers.get("content-type") };
    return new Response(ReadableStream.from(piecesOf(await response.bytes())), { headers });
  };
}

browserTest("a page that arrives in pieces does not jump", async ({ open, page, origin, t }) => {
  await withServer(answerInPieces(origin), async (port) => {
    for (const path of ["ru/manual/autowar/cheat-sheet", LEVEL, "ru/homework", "ru/library"]) {
      await t.step(path, async () => {
        await open(`http://127.0.0.1:${port}/${path}`);
        if (path === "ru/library") await page.locator(".library-empty").waitFor();
        await assertNoLayoutShift(page);
      });
    }
  });
}, PHONE);

browserTest("on a quick network a page has its fonts, and each worker once", async (test) => {
  const { page, open } = test;
  for (const path of [LEVEL, "ru", "ru/autowar"]) {
    const paths = requestsOf(page);
    await open(`/${path}`);
    await expectPainted(page);
    await eventually(() => assert.deepEqual(workersOf(page), ["autowar_board_worker", "worker"]));
    assert.equal(new Set(fontsIn(paths)).size, 4);
  }
}, PHONE);

browserTest("the first board does not wait for the engine", async ({ page, context, origin }) => {
  await context.route(/assets\/worker/, () => {});
  for (const path of ["ru", LEVEL, "en/play/snakes/first-bite"]) {
    await page.goto(`${origin}/${path}`, { waitUntil: "commit" });
    await expectPainted(page);
  }
}, PHONE);

browserTest("a chosen theme does not wait for the page's script", async (test) => {
  const { page, context, open, origin } = test;
  await open("/en/manual");
  await page.locator("[data-switch-theme]").click();
  await context.route(/assets\/client.*js/, () => {});
  await page.goto(`${origin}/${LEVEL}`, { waitUntil: "commit" });
  await page.locator("html[data-theme=dark] h1").waitFor();
});

browserTest("on a slow one no font holds up the first board", async ({ page, open, origin }) => {
  const network = await slowNetworkTo(`${origin}/`);
  try {
    const paths = requestsOf(page);
    for (const path of ["ru", LEVEL, "ru/autowar"]) {
      await open(network.url + path);
      await page.locator(".board[style]").waitFor();
      await assertNoSidewaysScroll(page);
    }
    assert.deepEqual(fontsIn(paths), []);
  } finally {
    network.close();
  }
}, { ...PHONE, slowNetwork: true });

browserTest("a level is graded once the rest of the worker can be loaded", async (test) => {
  // The failed import is an uncaught error, which the usual context takes for a fault.
  const context = await test.context.browser().newContext({ serviceWorkers: "block" });
  try {
    const page = await context.newPage();
    let isOffline = true;
    await context.route(/on_request/, (route) => isOffline ? route.abort() : route.continue());
    await test.open("/en/play/autowar/first-move", page);
    await page.locator(".board[style]").waitFor();
    const run = page.getByRole("button", { name: "Run", exact: true });
    await run.click();
    await page.getByText("The game stopped working").waitFor();
    isOffline = false;
    await run.click();
    await page.getByText("The game stopped working").waitFor({ state: "detached" });
    await page.getByRole("application", { name: /Tick [1-9]/ }).waitFor();
  } finally {
    await context.close();
  }
});
