// Drives WebKitGTK, Safari's engine, over WebDriver. Its page cache stays on, as users have it.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serveSite } from "../../site/static_server.ts";
import { DIST, eventually } from "./browser.ts";
import { onPath } from "./chromium.ts";

const [DRIVER, XVFB] = ["WebKitWebDriver", "Xvfb"].map((name) => onPath([name]).find(existsSync));

/** The driver never answers if its browser has gone. */
const TIMEOUT = 60_000;

/** A display, a driver and a browser with empty storage. */
async function start() {
  const home = mkdtempSync(join(tmpdir(), "poligon-"));
  const args = ["-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"];
  const display = new Deno.Command(XVFB, { args, stdout: "piped", stderr: "null" }).spawn();
  const number = new TextDecoder().decode((await display.stdout.getReader().read()).value).trim();
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = listener.addr;
  listener.close();
  const driver = new Deno.Command(DRIVER, {
    args: ["--host=127.0.0.1", `--port=${port}`],
    env: { DISPLAY: `:${number}`, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    stdout: "null",
    stderr: "null",
  }).spawn();
  const url = `http://127.0.0.1:${port}`;
  const stop = async () => {
    for (const child of [driver, display]) child.kill();
    await Promise.all([driver.status, display.status]);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    await eventually(() => request("GET", `${url}/status`));
    const capabilities = { alwaysMatch: {} };
    const { sessionId } = await request("POST", `${url}/session`, { capabilities });
    return { session: `${url}/session/${sessionId}`, stop };
  } catch (failure) {
    await stop();
    throw failure;
  }
}

async function request(method, url, body) {
  const signal = AbortSignal.timeout(TIMEOUT);
  const { value } = await (await fetch(url, { method, signal, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message} (${JSON.stringify(body)})`);
  return value;
}

/** With the method names of Playwright's page. */
function pageOf(session) {
  const post = (path, body = {}) => request("POST", session + path, body);
  const find = async (selector) => {
    const found = await post("/element", { using: "css selector", value: selector });
    return `/element/${Object.values(found)[0]}`;
  };
  const evaluate = (run, argument = null) =>
    post("/execute/sync", { script: `return (${run})(arguments[0])`, args: [argument] });
  return {
    evaluate,
    goto: (url) => post("/url", { url }),
    url: () => request("GET", `${session}/url`),
    reload: () => post("/refresh"),
    /** Ours: later calls go to the frame with this index, or with null to the page again. */
    enterFrame: (id) => post("/frame", { id }),
    click: async (selector) => post(`${await find(selector)}/click`),
    keyboard: {
      type(text) {
        const actions = [...text].flatMap((value) =>
          ["keyDown", "keyUp"].map((type) => ({ type, value }))
        );
        return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
      },
    },
    setViewportSize: (size) => post("/window/rect", size),
    screenshot: async () => Uint8Array.fromBase64(await request("GET", `${session}/screenshot`)),
  };
}

/** A test in the built site. To go offline, close `site`. */
export function webkitTest(name, body) {
  const isThere = DRIVER && XVFB;
  Deno.test({
    name: `WebKit ${name}${isThere ? "" : " (needs WebKitWebDriver and Xvfb)"}`,
    ignore: !isThere,
    sanitizeOps: false,
    sanitizeResources: false,
  }, async (t) => {
    // On a busy machine the browser now and then fails to start.
    const { session, stop } = await start().catch(start);
    const site = await serveSite(DIST, 0);
    try {
      const page = pageOf(session);
      await page.setViewportSize({ width: 1280, height: 1000 });
      await body({ page, site, t });
    } finally {
      await site.close();
      await request("DELETE", session).finally(stop);
    }
  });
}
