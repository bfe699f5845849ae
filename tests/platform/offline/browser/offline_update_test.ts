import assert from "node:assert/strict";
import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { buildServiceWorker, withRevision } from "../../../../site/service_worker/build.ts";
import { serveSite } from "../../../../site/static_server.ts";
import {
  BACKUP_V1,
  chooseFiles,
  namesInLibrary,
  pickAction,
} from "../../../features/library/browser/support.ts";
import { awake, browserTest, eventually } from "../../../support/browser.ts";
import { buildSite, forgetHttpCache, visitUntilReady } from "./support.ts";

const BASE_PATH = "/sub/poligon";

/**
 * Makes a later release from a built one, which is quicker than building it. Every script gets a
 * new name, the entry script sets `isNextRelease`, and every other sets `hasNextChunk`.
 */
async function nextRelease(built, folder) {
  cpSync(built, folder, { recursive: true });
  rmSync(join(folder, "sw.js"));
  const [, entry] = readFileSync(join(folder, "index.html"), "utf8").match(/ src="([^"]+\.js)"/);
  const scripts = new Set(readdirSync(join(folder, "assets")).filter((name) => /\.js$/.test(name)));
  const renamed = (text) =>
    text.replace(/(?<=\/)[\w.-]+\.js\b/g, (name) => scripts.has(name) ? `next-${name}` : name);
  const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, "utf8")));

  for (const name of scripts) {
    const file = join(folder, "assets", `next-${name}`);
    renameSync(join(folder, "assets", name), file);
    rewrite(file, renamed);
    const mark = entry.endsWith(`/${name}`) ? "isNextRelease" : "hasNextChunk";
    appendFileSync(file, `\n;globalThis.${mark} = true;`);
  }
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!name.endsWith(".html")) continue;
    rewrite(
      join(folder, name),
      (html) => withRevision(renamed(html).replace(/<meta name="revision"[^>]*>/, "")),
    );
  }
  await buildServiceWorker(folder, BASE_PATH);
  return folder;
}

const cachedAssets = (page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open("poligon:/sub/poligon/:precache")).keys();
    return requests.flatMap(({ url }) => url.split("/assets/")[1] ?? []).sort();
  });

browserTest("a new release under a sub-path", async ({ page: oldTab, context, t }) => {
  const temp = await Deno.makeTempDir({ prefix: "poligon-" });
  let site;
  try {
    const first = join(temp, "first");
    await buildSite({ BASE_PATH, OUT_DIR: first });
    const next = await nextRelease(first, join(temp, "next"));
    site = await serveSite(first, 0);
    const library = `${site.url}en/library`;
    await visitUntilReady(oldTab, library);
    await chooseFiles(oldTab, BACKUP_V1);
    const tab = await context.newPage();
    await tab.goto(library);
    await awake(tab);

    await t.step("a deploy caught half way is not offered", async () => {
      // Two, because a page must go on watching after any number of them.
      for (const attempt of [1, 2]) {
        const broken = join(temp, `broken-${attempt}`);
        cpSync(first, broken, { recursive: true });
        cpSync(join(next, "sw.js"), join(broken, "sw.js"));
        await site.close();
        site = await serveSite(broken, Number(new URL(site.url).port));
        const state = await tab.evaluate(async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          await new Promise((resolve) => installing.addEventListener("statechange", resolve));
          return installing.state;
        });
        assert.equal(state, "redundant");
        assert.equal(await tab.getByText("A new version is ready").count(), 0);
      }
    });

    await t.step("downloads in the background and offers a reload", async () => {
      await site.close();
      site = await serveSite(next, Number(new URL(site.url).port));
      await eventually(async () => {
        await tab.evaluate(() => dispatchEvent(new Event("online")));
        await tab.getByText("A new version is ready").waitFor({ timeout: 5000 });
      });
      await oldTab.getByText("A new version is ready").waitFor();
      await site.close();
      await forgetHttpCache(tab);
      assert.equal(await tab.evaluate(() => globalThis.isNextRelease), undefined);
    });

    await t.step("the reload brings it, with the server stopped, and keeps the work", async () => {
      await pickAction(tab, "Walker", "Duplicate");
      await tab.getByRole("button", { name: "Reload" }).click();
      await tab.waitForFunction(() => globalThis.isNextRelease);
      await eventually(async () => assert.ok((await namesInLibrary(tab)).includes("Walker (2)")));
    });

    await t.step("the old tab keeps its lazy chunks and its database", async () => {
      await pickAction(oldTab, "Walker", "Earlier revisions");
      await oldTab.getByText("Lines changed since: +1").first().waitFor();
      const marks = await oldTab.evaluate(
        () => [globalThis.isNextRelease, globalThis.hasNextChunk],
      );
      assert.deepEqual(marks, [undefined, undefined]);
      await oldTab.keyboard.press("Escape");
      await pickAction(oldTab, "Walker", "Duplicate");
      await eventually(async () => assert.ok((await namesInLibrary(tab)).includes("Walker (3)")));
    });

    await t.step("the old files go once the old tab has closed", async () => {
      const wanted = readdirSync(join(next, "assets")).sort();
      assert.ok((await cachedAssets(tab)).length > wanted.length);
      await oldTab.close();
      await tab.reload();
      await eventually(async () => assert.deepEqual(await cachedAssets(tab), wanted));
    });

    await t.step("the app's id is the start URL, as for copies installed without one", async () => {
      site = await serveSite(next, Number(new URL(site.url).port));
      const { manifest } = await (await context.newCDPSession(tab)).send("Page.getAppManifest");
      assert.deepEqual([manifest.id, manifest.startUrl], [site.url, site.url]);
    });

    await t.step("the database's name has the base path in it", async () => {
      const databases = await tab.evaluate(() => indexedDB.databases());
      assert.deepEqual(databases.map(({ name }) => name), ["poligon:/sub/poligon/"]);
    });
  } finally {
    await site?.close();
    rmSync(temp, { recursive: true });
  }
}, { serviceWorkers: "allow" });
