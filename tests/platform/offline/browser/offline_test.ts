import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { serveSite } from "../../../../site/static_server.ts";
import { inEveryEncoding } from "../../../cli/support.ts";
import { awake, browserTest, DIST } from "../../../support/browser.ts";
import { forgetHttpCache, visitUntilReady } from "./support.ts";

const SNAKE_CARD = ["card and", ...Array(6).fill(". . . . . . ."), "@ T . . . . ."].join("\n");

const builtFiles = () =>
  readdirSync(DIST, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\.\w+$/.test(file) && !/^sw\.js$|^pictures\/|pages\.json$/.test(file));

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

  await t.step("a file in a DOS code page opens", async () => {
    await page.goto(`${site.url}en/library`);
    await awake(page);
    const buffer = Buffer.from(inEveryEncoding(`name: Гадюка\n${SNAKE_CARD}`).cp866);
    await page.locator("input[type=file]").first().setInputFiles({
      name: "old.snake",
      mimeType: "text/plain",
      buffer,
    });
    await page.locator(".program-list").getByText("Гадюка").waitFor();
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

/** Whether the service worker installs from a host that serves some files changed. */
async function installsWith(page, files, change) {
  const folder = await Deno.makeTempDir({ prefix: "poligon-" });
  cpSync(DIST, folder, { recursive: true });
  for (const file of files) {
    writeFileSync(`${folder}/${file}`, change(readFileSync(`${folder}/${file}`, "utf8")));
  }
  const site = await serveSite(folder, 0);
  try {
    await page.goto(`${site.url}favicon.svg`);
    return await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register("/sw.js");
      await new Promise((resolve) => installing.onstatechange = resolve);
      return installing.state !== "redundant";
    });
  } finally {
    await site.close();
    rmSync(folder, { recursive: true });
  }
}

browserTest("a deploy caught half way is not cached as a release", async ({ page }) => {
  const script = builtFiles().find((file) => file.startsWith("assets/worker-"));
  const otherRelease = (text) =>
    text.replace(/(revision\\?" content=\\?")\w+|<\/body>/g, "$1other");
  assert.equal(await installsWith(page, [script], () => "<h1>Not found</h1>"), false);
  assert.equal(await installsWith(page, ["ru/snakes.html", "ru/pages.json"], otherRelease), false);
}, { serviceWorkers: "allow" });

browserTest("a host that rewrites HTML still gives an offline site", async ({ page }) => {
  // With its bundle spoilt, a folder's pages come one by one.
  const pages = [
    "ru/pages.json",
    "ru/manual/autowar/pages.json",
    ...builtFiles().filter((file) => file.endsWith(".html")),
  ];
  const rewrite = (html) => `${html.replace(/="(\w+)"/g, "=$1")}<!-- added by the host -->`;
  assert.equal(await installsWith(page, pages, rewrite), true);
}, { serviceWorkers: "allow" });
