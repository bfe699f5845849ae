// Real builds of a copy of the project, because the bundler's hashes are what is tested.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { serveSite } from "../../../../site/static_server.ts";
import { browserTest, eventually } from "../../../support/browser.ts";
import { buildSite, forgetHttpCache, PROJECT, visitUntilReady } from "./support.ts";

const INSTALL_LIMIT = 3_000_000;

browserTest("an install is small, and an update fetches only what changed", async (test) => {
  const { page, context, t } = test;
  const copy = await Deno.makeTempDir({ prefix: "poligon-" });
  const dist = join(copy, "dist");
  const isSource = (path) => ![".git", "node_modules", "dist", "tests"].includes(basename(path));
  cpSync(PROJECT, copy, { recursive: true, filter: isSource });
  symlinkSync(join(PROJECT, "node_modules"), join(copy, "node_modules"), "junction");
  await buildSite({ OUT_DIR: dist }, copy);
  const site = await serveSite(dist, 0);

  const fetched = [];
  context.on("request", (request) => {
    if (request.serviceWorker()) fetched.push(new URL(request.url()).pathname);
  });
  const downloads = () => fetched.splice(0).filter((path) => path !== "/sw.js");

  /** The files that it took to get the next release. */
  const release = async () => {
    await buildSite({ OUT_DIR: dist }, copy);
    await forgetHttpCache(page);
    downloads();
    await eventually(async () => {
      await page.evaluate(() => dispatchEvent(new Event("online")));
      await page.getByText("A new version is ready").waitFor({ timeout: 5000 });
    });
    const files = downloads();
    await Promise.all([
      page.waitForEvent("load"),
      page.getByRole("button", { name: "Reload" }).click(),
    ]);
    return files;
  };

  try {
    await t.step("the first install", async () => {
      await visitUntilReady(page, `${site.url}en/manual`);
      const files = ["/sw.js", ...downloads()];
      const sizes = files.map((path) => gzipSync(readFileSync(dist + path)).length);
      const bytes = sizes.reduce((sum, size) => sum + size);
      assert.ok(bytes > INSTALL_LIMIT / 2 && bytes < INSTALL_LIMIT, `${bytes} bytes`);
    });

    await t.step("a page of the manual", async () => {
      appendFileSync(join(copy, "content/manual/en/autowar/01-field.mdx"), "\nA zeppelin.\n");
      assert.deepEqual(await release(), ["/en/manual/autowar/field.html"]);
      const search = await page.evaluate(async () => (await fetch("/en/search.json")).text());
      assert.match(search, /A zeppelin/);
    });

    await t.step("a script, which renames all that imports it, and the style sheet", async () => {
      const strings = join(copy, "features/contests/trainer/strings.ts");
      writeFileSync(strings, readFileSync(strings, "utf8").replace(/: "/, ': "Now. '));
      appendFileSync(join(copy, "features/home/home.css"), ".zeppelin { color: red }");
      const files = (await release()).filter((path) => !path.endsWith("/trainer.html"));
      assert.deepEqual(files.map(extname).sort(), [".css", ".js"], files.join());
    });
  } finally {
    await site.close();
    rmSync(copy, { recursive: true });
  }
}, { serviceWorkers: "allow" });
