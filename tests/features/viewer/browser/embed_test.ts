import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encodeLink } from "../../../../engine/mod.ts";
import { serveSite } from "../../../../site/static_server.ts";
import { expectPainted } from "../../../support/board_pixels.ts";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  DIST,
  eventually,
  PHONE,
} from "../../../support/browser.ts";
import { webkitTest } from "../../../support/webkit.ts";
import {
  battleLink,
  BITER,
  button,
  expectTick,
  pathOf,
  sizesOn,
} from "../../workshop/browser/support.ts";
import { embedOf } from "../embeds.ts";
import { withOtherSite } from "./support.ts";

const SANDBOX = 'sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"';
const frameOf = (url, attributes = "") =>
  `<iframe src="${url}" width="720" height="480" ${attributes}></iframe>`;

/** Notes every touch of a kind of storage, and refuses it as a strict browser would. */
function forbidStorage() {
  globalThis.touched = [];
  const kinds = [
    [globalThis, ["localStorage", "sessionStorage", "indexedDB", "caches"]],
    [navigator, ["serviceWorker", "storage"]],
    [document, ["cookie"]],
  ];
  for (const [owner, names] of kinds) {
    for (const name of names) {
      const refuse = () => {
        touched.push(name);
        throw new DOMException("Denied", "SecurityError");
      };
      Object.defineProperty(owner, name, { get: refuse, set: refuse });
    }
  }
}

// Blocking them takes a script of Playwright's that throws in a sandbox.
const WITH_SERVICE_WORKERS = { serviceWorkers: "allow" };

async function embedIn(page, url) {
  await page.goto(url);
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  await frame.locator("[data-awake]").waitFor({ state: "attached" });
  return frame;
}

browserTest(
  "Share's snippet plays on another site, stores nothing and keeps names as text",
  async ({ page, context, open }) => {
    const names = ['"><img src=x onerror=alert(1)>', "{{ a }} & 'b'"];
    const { embed, end } = embedOf("autowar", false);
    await open(pathOf(battleLink(embed.battle.scenario, 30, names)));
    await expectTick(page, 30);
    await button(page, "Share").click();
    await page.getByRole("dialog").getByText("Embed", { exact: true }).click();
    const snippet = await page.getByRole("textbox", { name: "Code for your page" }).inputValue();
    await assertAccessible(page);
    assert.doesNotMatch(snippet, /\{\{|<img/);

    const blog = await context.newPage();
    await blog.addInitScript(forbidStorage);
    await withOtherSite(snippet, async (url) => {
      const frame = await embedIn(blog, url);
      assert.equal(await blog.locator("body *").count(), 1);
      assert.equal(await blog.locator("iframe").getAttribute("title"), names.join(" – "));
      await frame.locator(".viewer").waitFor();
      assert.deepEqual(await frame.locator(".viewer-name bdi").allTextContents(), names);
      assert.equal(await frame.locator(".viewer-result").textContent(), "");
      assert.equal(await frame.locator("nav, header, footer, .toast, [rel=manifest]").count(), 0);
      await frame.getByText(`${names[end.winner]} wins`).waitFor({ timeout: 90_000 });
      assert.deepEqual(await sizesOn(frame), end.sizes);
      assert.deepEqual(await frame.evaluate(() => touched), []);

      const [tab] = await Promise.all([
        context.waitForEvent("page"),
        frame.getByRole("link").click(),
      ]);
      await eventually(async () => assert.equal((await sizesOn(tab)).length, 2));
      assert.match(tab.url(), /\/en\/autowar/);
      assert.match(frame.url(), /\/en\/embed#/);

      await blog.bringToFront();
      await button(frame, "Play").click();
      await frame.locator(".viewer-result strong").waitFor({ state: "detached" });
    });
  },
  WITH_SERVICE_WORKERS,
);

browserTest(
  "an example is edited in a sandbox, and Reset leaves a way back",
  async ({ page, origin }) => {
    await page.addInitScript(forbidStorage);
    await withOtherSite(frameOf(origin + embedOf("autowar", true).path, SANDBOX), async (url) => {
      const frame = await embedIn(page, url);
      assert.equal(await frame.evaluate(() => globalThis.origin), "null");
      await expectPainted(frame);
      const link = await frame.getByRole("link").getAttribute("href");
      await button(frame, "Edit").click();
      const editor = frame.locator(".cm-content");
      await editor.press("ControlOrMeta+a");
      await editor.press("Backspace");
      await page.keyboard.insertText("PAUSE");
      await frame.getByText("Tick 0").waitFor({ state: "detached" });
      assert.notEqual(await frame.getByRole("link").getAttribute("href"), link);
      await button(frame, "Reset").press("Enter");
      await editor.getByText("bump:").waitFor();
      await button(frame, "Bring back my edits").press("Enter");
      await eventually(async () => assert.equal(await editor.textContent(), "PAUSE"));
      assert.deepEqual(await frame.evaluate(() => touched), []);
    });
  },
  WITH_SERVICE_WORKERS,
);

browserTest("a locked snake's cards stay hidden in an example", async ({ page, open }) => {
  await open(embedOf("snakes", true).path);
  await page.getByText("Crawl towards a tail").waitFor();
  await page.locator(".standings-team", { hasText: "Locked" }).click();
  await page.locator(".card-list-none").waitFor();
  await button(page, "One tick forward").click();
  await page.getByText("Tick 1").waitFor();
  const assertHidden = async () => {
    assert.doesNotMatch(await page.locator("main").innerHTML(), /secret plan/);
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
  };
  await assertHidden();
  await button(page, "Edit").click();
  await page.locator(".locked-snake").waitFor();
  await assertHidden();
}, PHONE);

browserTest(
  "an embed waits under reduced motion, and names what is wrong with a link",
  async ({ page, open }) => {
    const { path } = embedOf("snakes", false);
    await open(path);
    await button(page, "Пуск").waitFor();
    await assertAccessible(page);
    const program = { kind: "program", game: "autowar", name: "Biter", text: BITER };
    const badSize = battleLink({ game: "autowar", programs: [BITER], size: 3 }, 0);
    const cases = [
      [path.slice(0, -12), /обрезана/],
      [`/ru/embed#${encodeLink(program)}`, /только бой/],
      [`/ru/embed#${encodeLink(badSize)}`, /size/],
      ["/en/embed", /no Poligon link/],
      [`/en/embed?edit#${encodeLink(badSize)}`, /size/],
    ];
    for (const [address, words] of cases) {
      await open(address);
      await page.getByRole("alert").getByText(words).waitFor();
    }
  },
  { ...PHONE, reducedMotion: "reduce" },
);

/** The site as if it had been built for the address that it is served at. */
async function withOwnAddress(use) {
  const folder = mkdtempSync(join(tmpdir(), "poligon-"));
  for (const part of ["assets", "index.html", "ru/embed.html"]) {
    cpSync(join(DIST, part), join(folder, part), { recursive: true });
  }
  const site = await serveSite(folder, 0);
  const [origin, page] = [site.url.slice(0, -1), join(folder, "ru/embed.html")];
  writeFileSync(page, readFileSync(page, "utf8").replaceAll("https://example.org", origin));
  try {
    await use(origin);
  } finally {
    await site.close();
    rmSync(folder, { recursive: true });
  }
}

webkitTest("plays an embed on another site, in a sandbox too", async ({ page, site }) => {
  const { path } = embedOf("snakes", false);
  await withOwnAddress(async (origin) => {
    const frames = frameOf(site.url.slice(0, -1) + path) + frameOf(origin + path, SANDBOX);
    await withOtherSite(frames, async (blog) => {
      await page.goto(blog);
      for (const index of [0, 1]) {
        await page.enterFrame(index);
        await eventually(async () => {
          const text = await page.evaluate(() => document.querySelector("main").textContent);
          // The snakes start at 10.
          assert.match(text, /Охотница (1[1-9]|20)/, `frame ${index}: ${text}`);
        });
        await expectPainted(page);
        await page.enterFrame(null);
      }
    });
  });
});
