// The installed app, and what the system hands to it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { serveSite } from "../../../../site/static_server.ts";
import { browserTest, DIST, eventually, PHONE } from "../../../support/browser.ts";
import { launchOptions } from "../../../support/chromium.ts";
import { BITER, button, pathOf } from "../../workshop/browser/support.ts";
import { assertLibraryHolds, chooseFiles, downloaded, file } from "./support.ts";

const MANIFEST = JSON.parse(readFileSync(`${DIST}/en.webmanifest`, "utf8"));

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
      const { icons, shortcuts, screenshots, share_target, file_handlers } = JSON.parse(data);
      assert.ok(icons.some(({ purpose }) => purpose === "maskable"));
      for (const { src, sizes } of screenshots) {
        const png = readFileSync(`${DIST}/${src}`);
        assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
      }
      const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
      const parts = [...icons, ...screenshots, ...shortcuts, share_target, ...file_handlers];
      for (const path of [apple, ...parts.map(({ src, url, action }) => src ?? url ?? action)]) {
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

browserTest("on iOS the library is carried from Safari into the app", async (test) => {
  const { page, context, open } = test;
  await page.addInitScript(() => navigator.standalone = false);
  await open("/en/library");
  await chooseFiles(page, file("Mine.aw", "FORWARD"));
  await page.getByRole("button", { name: "Install Poligon" }).tap();
  await page.locator(".toast", { hasText: /Add to Home Screen.*storage of its own/ }).waitFor();
  const backup = await downloaded(page, () => button(page, "Take my library along").tap());
  await page.locator(".toast", { hasText: "Restore a backup" }).waitFor();

  const app = await context.browser().newPage({ ...PHONE, serviceWorkers: "block" });
  try {
    await app.addInitScript(() => navigator.standalone = true);
    await open("/en", app);
    await button(app, "Bring my library in").tap();
    await app.getByText("Nothing here yet").waitFor();
    assert.equal(await app.locator(".toast").count(), 0);
    await app.locator("#backup input").setInputFiles(file(backup.name, backup.text));
    await assertLibraryHolds(app, ["Mine"]);
  } finally {
    await app.close();
  }
}, PHONE);

/** The address that Android opens for something shared into the app. */
function shared(parts) {
  const { action, params } = MANIFEST.share_target;
  const query = Object.entries(parts).map(([part, value]) => [params[part], value]);
  return `/${action}?${new URLSearchParams(query)}`;
}

const linkTo = (name) =>
  `https://example.org${pathOf({ kind: "program", game: "autowar", name, text: BITER })}`;

browserTest("a link shared into the app opens there", async ({ page, origin }) => {
  const url = linkTo("Guest");
  for (const parts of [{ url }, { text: `Beat this! ${url}` }, { text: url, url }]) {
    await page.goto(origin + shared(parts), { waitUntil: "commit" });
    await page.getByText("“Guest”").first().waitFor();
    assert.equal(page.url(), `${origin}/en/play/autowar/challenge${new URL(url).hash}`);
  }
}, PHONE);

browserTest("any other shared text is added on request, once", async ({ page, open }) => {
  await open(shared({ text: BITER }));
  await page.getByRole("dialog").waitFor();
  await assertLibraryHolds(page, []);
  await button(page, "Add to the library").tap();
  await assertLibraryHolds(page, ["Pasted"]);
  await page.reload();
  await assertLibraryHolds(page, ["Pasted"]);
  assert.equal(await page.getByRole("dialog").count(), 0);

  await open(shared({ text: linkTo("Cut").slice(0, -9) }));
  await button(page, "Add to the library").tap();
  await page.getByText("The link is cut off").waitFor();
}, PHONE);

browserTest("files that the app is opened with are imported", async ({ page, open }) => {
  const [{ action, accept }] = MANIFEST.file_handlers;
  assert.deepEqual(Object.values(accept).flat(), [
    ".aw",
    ".snake",
    ".snk",
    ".mk61",
    ".m61",
    ".mkl",
    ".pmk",
  ]);
  await page.addInitScript(() => {
    const files = Object.entries({ "Bot.aw": "FORWARD", "Sum.m61": "+ С/П" })
      .map(([name, text]) => ({ getFile: () => Promise.resolve(new File([text], name)) }));
    const value = { setConsumer: (take) => take({ files }) };
    Object.defineProperty(globalThis, "launchQueue", { value });
  });
  await open(`/${action}`);
  await assertLibraryHolds(page, ["Bot", "Sum"]);
});
