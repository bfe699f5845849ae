import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { chromium } from "playwright-core";
import { serveSite } from "../../site/static_server.ts";
import { awake, browserTest, DIST, eventually, PHONE } from "../support/browser.ts";
import { launchOptions } from "../support/chromium.ts";
import { forgetHttpCache, visitUntilReady } from "./offline_support.ts";

const builtFiles = () =>
  readdirSync(DIST, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\.\w+$/.test(file) && file !== "sw.js");

browserTest("after one visit, everything works with the server stopped", async ({ page, t }) => {
  const site = await serveSite(DIST, 0);
  await visitUntilReady(page, `${site.url}en/library`).finally(site.close);
  await forgetHttpCache(page);

  await t.step("the page that was open gets every built file without a reload", async () => {
    const urls = builtFiles().map((file) => site.url + file.replace(/\.html$/, ""));
    assert.ok(urls.some((url) => url.endsWith(".woff2")));
    const missing = await page.evaluate(async (urls) => {
      const isThere = await Promise.all(
        urls.map((url) => fetch(url).then((r) => r.ok, () => false)),
      );
      return urls.filter((_, index) => !isThere[index]);
    }, urls);
    assert.deepEqual(missing, []);
  });

  await t.step("each section wakes, and none says again that it is ready", async () => {
    const sections = builtFiles().flatMap((file) => file.match(/^ru\/[\w-]+(?=\.html$)/) ?? []);
    for (const section of sections) {
      await page.goto(site.url + section);
      await awake(page);
      assert.equal(await page.locator("html").getAttribute("lang"), "ru", section);
      assert.equal(await page.getByText("готов работать без сети").count(), 0);
    }
  });

  await t.step("the root, a query and a closing slash find their pages", async () => {
    await page.goto(`${site.url}?from=chat`, { waitUntil: "commit" });
    await page.waitForURL(`${site.url}en`);
    await page.goto(`${site.url}en/library/?x=1`);
    await page.getByText("works without a connection").waitFor();
  });

  await t.step("an unknown page is our own 404", async () => {
    assert.equal((await page.goto(`${site.url}en/nowhere`)).status(), 404);
    await page.getByText("There is no such page").waitFor();
  });
}, { serviceWorkers: "allow" });

Deno.test({
  name: "Chromium finds the site installable in either language",
  sanitizeOps: false,
  sanitizeResources: false,
}, async () => {
  const profile = await Deno.makeTempDir({ prefix: "poligon-" });
  const site = await serveSite(DIST, 0);
  const context = await chromium.launchPersistentContext(profile, launchOptions());
  try {
    const [page] = context.pages();
    const session = await context.newCDPSession(page);
    for (const lang of ["en", "ru"]) {
      await page.goto(`${site.url}${lang}/library`);
      const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
      assert.deepEqual(installabilityErrors, []);
      const { url, data, errors } = await session.send("Page.getAppManifest");
      assert.deepEqual(errors, []);
      const { icons, shortcuts } = JSON.parse(data);
      assert.ok(icons.some(({ purpose }) => purpose === "maskable"));
      const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
      for (const path of [apple, ...icons.map(({ src }) => src), ...shortcuts.map((s) => s.url)]) {
        assert.equal((await fetch(new URL(path, url), { method: "HEAD" })).status, 200, path);
      }
    }
  } finally {
    await context.close();
    await site.close();
    await Deno.remove(profile, { recursive: true });
  }
});

browserTest("the install button appears with the browser's offer, and takes it", async (test) => {
  const { page, open } = test;
  await open("/en/library");
  const button = page.getByRole("button", { name: "Install Poligon" });
  assert.equal(await button.count(), 0);
  await page.evaluate(() => {
    const prompt = () => document.title = "prompted";
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await button.click();
  await eventually(async () => assert.equal(await page.title(), "prompted"));
});

browserTest("a browser that presents itself as iOS gets a hint", async ({ page, open }) => {
  await page.addInitScript(() => navigator.standalone = false);
  await open("/en/library");
  await page.getByRole("button", { name: "Install Poligon" }).tap();
  await page.locator(".toast", { hasText: "Add to Home Screen" }).waitFor();
}, PHONE);

browserTest("a first visit that loses the network says so, and recovers", async (test) => {
  // The failed import is an uncaught error, which the usual context takes for a fault.
  const context = await test.context.browser().newContext({ serviceWorkers: "block" });
  try {
    const page = await context.newPage();
    await test.open("/en/manual/guide/getting-started", page);
    const edit = page.locator('[data-example="guide/first-robot"]').getByRole("button", {
      name: "Edit",
    });
    await edit.scrollIntoViewIfNeeded();
    await context.setOffline(true);
    await edit.click();
    await page.getByText("Part of the page did not load").waitFor();

    await context.setOffline(false);
    await Promise.all([
      page.waitForEvent("load"),
      page.getByRole("button", { name: "Reload" }).click(),
    ]);
    await awake(page);
    await edit.click();
    await page.locator(".cm-editor").waitFor();
  } finally {
    await context.close();
  }
});
