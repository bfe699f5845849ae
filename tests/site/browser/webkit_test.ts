import assert from "node:assert/strict";
import { FIRST_TAPS, firstLevelOf, LEVEL_PARTS } from "../../features/levels/browser/support.ts";
import { assertAllInSight } from "../../features/workshop/browser/in_sight.ts";
import {
  blockDatabase,
  driverOf,
  editEachGame,
  goBackAndForth,
  playEachGame,
  unblockDatabase,
} from "../../support/any_browser.ts";
import { eventually } from "../../support/browser.ts";
import { webkitTest } from "../../support/webkit.ts";
import { VISITS } from "./first_visit.ts";

webkitTest("goes from page to page and Back, through its page cache", async ({ page, site }) => {
  const cached = await goBackAndForth(driverOf(page, site.url));
  assert.deepEqual(cached, ["/snakes", "/autowar", "/library"]);
});

webkitTest("keeps an edit in each game, and sends it as a link", async ({ page, site }) => {
  await editEachGame(driverOf(page, site.url));
});

webkitTest("gets Deno's results in each game, offline too", async ({ page, site }) => {
  const driver = driverOf(page, site.url);
  await driver.open("/en/library");
  await driver.expect("#toasts", null, /ready to work offline/);
  await playEachGame(driver, 1);
  await site.close();
  await playEachGame(driver, 2);
  await driver.expect('[data-side="enemy"] .sea-squares > :first-child', "data-mark", /hit|miss/);
});

webkitTest("brings the whole QR code into view", async ({ page, site }) => {
  const { open, click, expect } = driverOf(page, site.url);
  await page.setViewportSize({ width: 450, height: 640 });
  await open("/en/autowar");
  await click(".share-button");
  await click(".share-ways [aria-pressed]");
  await expect(".qr-code path", "d", /^M/);
  await eventually(async () => {
    const [code, body] = await page.evaluate(() =>
      [".qr-code svg", ".dialog-body"].map((part) =>
        document.querySelector(part).getBoundingClientRect().toJSON()
      )
    );
    assert.ok(code.height > 200 && code.top >= body.top && code.bottom <= body.bottom + 1);
  });
});

webkitTest("says that the database is blocked, and recovers", async ({ page, site }) => {
  const { open, click, expect } = driverOf(page, site.url);
  await open("/en/snakes");
  await expect(".draft-bar-state", null, /Not saved yet/);
  await page.evaluate(blockDatabase);
  await click(".draft-bar-save");
  await expect("[data-storage-notice]", null, /You can keep playing/);
  await page.evaluate(unblockDatabase);
  await expect("[data-storage-notice]", null, /^$/);
  await expect(".draft-bar-state", null, /Saved in your library/);
});

webkitTest("keeps the board, the editor and the score in sight", async ({ page, site }) => {
  const { open, click, expect } = driverOf(page, site.url);
  for (const size of [{ width: 450, height: 700 }, { width: 700, height: 420 }]) {
    await page.setViewportSize(size);
    await open("/ru/snakes");
    await expect(".board", "style", /field/);
    await assertAllInSight(page);
    await click(".card-strip-card");
    await assertAllInSight(page, [".card-grid", ".palette"]);
  }
});

webkitTest(
  "wins each game's first level by clicks, and shows the stars",
  async ({ page, site }) => {
    const { open, click, expect } = driverOf(page, site.url);
    await page.setViewportSize({ width: 450, height: 700 });
    for (const [game, target] of Object.entries(FIRST_TAPS)) {
      await open(`/en/play/${firstLevelOf(game).id}`);
      await assertAllInSight(page, [target], LEVEL_PARTS);
      await click(target);
      await click(".level-run");
      await expect(".level-next a", "href", new RegExp(`/play/${game}/`));
    }
    await open("/en");
    await expect(".campaign-tally", null, /Solved: 3 of/);
  },
);

for (const [name, visit] of Object.entries(VISITS)) {
  webkitTest(`fits a narrow window all through ${name}`, async ({ page, site }) => {
    await page.setViewportSize({ width: 450, height: 700 });
    await visit(driverOf(page, site.url), "en", async (screen) => {
      const fits = await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
      assert.ok(fits, screen);
    });
  });
}
