import assert from "node:assert/strict";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { serveSite } from "../../site/static_server.ts";
import { DIST } from "./built_pages.ts";
import { launchOptions } from "./chromium.ts";

export { DIST };

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LANDSCAPE = { ...PHONE, viewport: { width: 640, height: 360 } };

/** Generous, because it only decides how soon a failure shows on a busy machine. */
const TIMEOUT = 1000 * Number(Deno.env.get("BROWSER_TIMEOUT") ?? 45);

let running;

/** Each test file has one browser and one server, and each test a fresh profile. */
function start(backForwardCache) {
  const ignoreDefaultArgs = backForwardCache ? ["--disable-back-forward-cache"] : [];
  return running ??= Promise.all([
    chromium.launch({ ...launchOptions(), ignoreDefaultArgs }),
    serveSite(DIST, 0),
  ]);
}

Deno.test.afterAll(async () => {
  await Promise.all((await running ?? []).map((part) => part.close()));
});

/**
 * A test in the built site. `open("/en/autowar")` goes to a page and waits for its islands.
 * `options` are Playwright's for a context, such as `PHONE`, plus `ignore`, `slowNetwork`, and
 * `backForwardCache`, which a file's first test sets for them all. An uncaught error or a breach
 * of the CSP fails the test.
 */
export function browserTest(
  name,
  body,
  { ignore, backForwardCache, slowNetwork, ...options } = {},
) {
  Deno.test({ name, ignore, sanitizeOps: false, sanitizeResources: false }, async (t) => {
    const [browser, site] = await start(backForwardCache);
    const context = await browser.newContext({ ...DESKTOP, serviceWorkers: "block", ...options });
    context.setDefaultTimeout(TIMEOUT);
    // A busy machine must not pass for a slow network, where the site does without its fonts.
    if (!slowNetwork) await context.addInitScript(answerAtOnce);
    const problems = [];
    context.on("weberror", (event) => problems.push(String(event.error().stack)));
    context.on("console", (message) => {
      if (/Content Security Policy/.test(message.text())) problems.push(message.text());
    });
    try {
      const page = await context.newPage();
      const origin = site.url.slice(0, -1);
      const open = async (path, tab = page) => {
        await tab.goto(path.startsWith("/") ? origin + path : path);
        await awake(tab);
      };
      await body({ page, context, open, origin, t });
    } finally {
      await context.close();
      if (problems.length > 0) console.error(problems.join("\n"));
    }
    assert.deepEqual(problems, []);
  });
}

function answerAtOnce() {
  Object.defineProperty(PerformanceNavigationTiming.prototype, "responseStart", { value: 0 });
}

/** Waits until every island on the page has been hydrated. */
export function awake(page) {
  return page.locator("[data-island]:not([data-awake])").first().waitFor({ state: "detached" });
}

/** The names of the scripts that the page's workers run, without their hashes. */
export function workersOf(page) {
  return page.workers().map((worker) => /assets\/([^-]+)/.exec(worker.url())[1]).sort();
}

/** Repeats an assertion until it holds. */
export async function eventually(check) {
  const deadline = Date.now() + TIMEOUT;
  for (;;) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

export async function assertAccessible(page) {
  if (!await page.evaluate(() => "axe" in globalThis)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`)
  );
  assert.deepEqual(found, [], `${page.url()}\n${found.join("\n")}`);
}

export async function assertNoSidewaysScroll(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${page.url()} is ${width} px wide`);
}

/** Nothing on the screen has jumped since the page was opened. A failure names what moved. */
export async function assertNoLayoutShift(page) {
  const { count, total, moved } = await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    const shifts = observer.takeRecords();
    return {
      count: shifts.length,
      total: shifts.reduce((sum, { value }) => sum + value, 0),
      moved: shifts.flatMap(({ sources }) =>
        sources.map(({ node }) => node?.classList?.value || node?.nodeName)
      ),
    };
  });
  // The browser keeps only the first 150, so a full list may have lost a large one.
  assert.ok(count < 150, `too many layout shifts to add up on ${page.url()}`);
  assert.ok(total < 0.002, `a layout shift of ${total} on ${page.url()}: ${moved.join(", ")}`);
}

/** Puts a finger on the first point of each path, waits for `rest`, moves them all and lifts them. */
export async function moveFingers(page, paths, rest) {
  const device = await page.context().newCDPSession(page);
  const touch = (type, step) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: step === undefined ? [] : paths.map((path, id) => ({ ...path[step], id })),
    });
  // Without a rest the first move follows at once, or a busy machine would make one.
  const down = touch("touchStart", 0);
  if (rest) await rest();
  for (let step = 1; step < paths[0].length; step++) await touch("touchMove", step);
  await down;
  await touch("touchEnd");
  await device.detach();
}
