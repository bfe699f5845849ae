import assert from "node:assert/strict";
import { appendFileSync, cpSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveSite } from "../../../../site/static_server.ts";
import {
  BACKUP_V1,
  chooseFiles,
  namesInLibrary,
  pickAction,
} from "../../../features/library/browser/support.ts";
import { awake, browserTest, eventually } from "../../../support/browser.ts";
import { forgetHttpCache, visitUntilReady } from "./support.ts";

const PROJECT = fileURLToPath(new URL("../../../../", import.meta.url));
const SOURCES = "client.ts content engine features islands platform routes site static";

async function build(sources, outDir) {
  const args = [
    "run",
    "-A",
    "--config",
    join(PROJECT, "deno.json"),
    join(PROJECT, "site/build.ts"),
  ];
  const env = { BASE_PATH: "/sub/poligon", OUT_DIR: outDir };
  const built = await new Deno.Command(Deno.execPath(), { args, env, cwd: sources }).output();
  assert.ok(built.success, new TextDecoder().decode(built.stderr));
  return outDir;
}

/** The next release differs in its entry script, and in a chunk that is loaded lazily. */
function nextSources(folder) {
  for (const name of SOURCES.split(" ")) {
    cpSync(join(PROJECT, name), join(folder, name), { recursive: true });
  }
  symlinkSync(join(PROJECT, "node_modules"), join(folder, "node_modules"), "junction");
  appendFileSync(join(folder, "client.ts"), "globalThis.isNextRelease = true;");
  appendFileSync(join(folder, "features/library/changes.ts"), "globalThis.hasNextChunk = true;");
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
    const first = await build(PROJECT, join(temp, "first"));
    const next = await build(nextSources(join(temp, "sources")), join(temp, "next"));
    site = await serveSite(first, 0);
    const library = `${site.url}en/library`;
    await visitUntilReady(oldTab, library);
    await chooseFiles(oldTab, BACKUP_V1);
    const tab = await context.newPage();
    await tab.goto(library);
    await awake(tab);

    await t.step("downloads in the background and offers a reload", async () => {
      await site.close();
      site = await serveSite(next, Number(new URL(site.url).port));
      await eventually(async () => {
        await tab.evaluate(() => dispatchEvent(new Event("online")));
        await tab.getByText("A new version is ready").waitFor({ timeout: 5000 });
      });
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
