// Chromium with its back/forward cache on, as users have it.
import assert from "node:assert/strict";
import { driverOf, editEachGame, goBackAndForth } from "../../support/any_browser.ts";
import { browserTest, eventually } from "../../support/browser.ts";

const options = { backForwardCache: true };

browserTest("Chromium goes from page to page and Back", async ({ page, origin }) => {
  // Whether it keeps a page whose battle is playing depends on the moment of leaving.
  const cached = await goBackAndForth(driverOf(page, `${origin}/`));
  assert.ok(cached.includes("/library"));
}, options);

browserTest("Chromium keeps an edit in each game, and sends it as a link", async (test) => {
  await editEachGame(driverOf(test.page, `${test.origin}/`));
}, options);

browserTest("a page that Back returns to takes the theme chosen since", async ({ page, open }) => {
  await open("/en/manual");
  await page.evaluate(() => globalThis.wasLeft = true);
  await open("/en");
  await page.locator("[data-switch-theme]").click();
  await page.evaluate(() => history.back());
  await eventually(async () => {
    const state = () => [globalThis.wasLeft, document.documentElement.dataset.theme];
    assert.deepEqual(await page.evaluate(state), [true, "dark"]);
  });
}, options);
