import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { awake } from "../../../support/browser.ts";

export const PROJECT = fileURLToPath(new URL("../../../../", import.meta.url));

export async function buildSite(env, cwd = PROJECT) {
  const args = ["run", "-A", "--node-modules-dir=manual", "site/build.ts"];
  const built = await new Deno.Command(Deno.execPath(), { args, env, cwd }).output();
  assert.ok(built.success, new TextDecoder().decode(built.stderr));
}

export async function visitUntilReady(page, url) {
  await page.goto(url);
  await page.getByText("Poligon is ready to work offline.").waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await awake(page);
}

/** Otherwise the browser's own cache could pass for the service worker's. */
export async function forgetHttpCache(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
}
