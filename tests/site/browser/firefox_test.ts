import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { serveSite } from "../../../site/static_server.ts";
import { driverOf, playEachGame } from "../../support/any_browser.ts";
import { DIST } from "../../support/browser.ts";
import { onPath } from "../../support/chromium.ts";

const FIREFOX = Deno.env.get("FIREFOX_PATH") ?? [
  ...onPath(["firefox-esr", "firefox"]),
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
].find((path) => existsSync(path));

/**
 * Collects a page's uncaught errors. Firefox fails the imports that are under way as soon as a
 * page starts to be left, so those are not counted.
 */
async function watchErrors(page) {
  const errors = [];
  let isLeaving = false;
  // Console messages arrive in order with errors.
  await page.evaluateOnNewDocument(() => {
    console.debug("opened");
    addEventListener("beforeunload", () => console.debug("leaving"));
  });
  page.on("console", (message) => isLeaving = message.text() === "leaving");
  page.on("pageerror", (error) => {
    const isCancelled = isLeaving && /error loading dynamically imported module/.test(error);
    if (!isCancelled) errors.push(String(error));
  });
  return errors;
}

Deno.test({
  name: `Firefox gets Deno's results in each game, offline too${FIREFOX ? "" : " (needs Firefox)"}`,
  ignore: !FIREFOX,
  sanitizeOps: false,
  sanitizeResources: false,
}, async () => {
  const site = await serveSite(DIST, 0);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    timeout: 120_000,
    defaultViewport: { width: 1280, height: 1000 },
    extraPrefsFirefox: {
      "browser.cache.disk.enable": false,
      "browser.cache.memory.enable": false,
      // Keeps it off the network: no name resolves, and the site has an address.
      "network.dns.disabled": true,
    },
  });
  try {
    const page = await browser.newPage();
    const errors = await watchErrors(page);
    const driver = driverOf(page, site.url);
    await driver.open("/en/library");
    await driver.expect("#toasts", null, /ready to work offline/);
    await playEachGame(driver, 1);
    await site.close();
    await playEachGame(driver, 2);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    await site.close();
  }
});
