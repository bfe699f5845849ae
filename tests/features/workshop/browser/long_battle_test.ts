import assert from "node:assert/strict";
import { decodeLink, unwrap } from "../../../../engine/mod.ts";
import { WALKER } from "../../../engine/contest/support.ts";
import { assertAccessible, browserTest, eventually, PHONE } from "../../../support/browser.ts";
import { openTab } from "../../autowar/browser/support.ts";
import { battleLink, BITER, button, expectTick, pathOf, sharedUrl, sizesOn } from "./support.ts";

const ENDLESS = {
  game: "autowar",
  size: 40,
  seed: 1,
  ticks: 1_000_000,
  programs: [WALKER, WALKER],
};
const SHORT = { game: "autowar", size: 10, seed: 1, ticks: 20, programs: [BITER, BITER, BITER] };

/** Counts the page's requests to its workers, and keeps them back while `held` is a list. */
function watchWorkers(page) {
  return page.addInitScript(() => {
    Object.assign(globalThis, { requests: 0, held: null });
    for (const { prototype } of [Worker, MessagePort]) {
      const post = prototype.postMessage;
      prototype.postMessage = function (...args) {
        requests++;
        if (args[0]?.path?.[0] === "load" && held) held.push(() => post.apply(this, args));
        else post.apply(this, args);
      };
    }
    globalThis.setHidden = (hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
  });
}

const expectWork = (page, isExpected) =>
  eventually(async () => {
    const before = await page.evaluate(() => requests);
    await page.waitForTimeout(1000);
    assert.equal(await page.evaluate(() => requests) > before, isExpected);
  });

browserTest(
  "a paused workshop falls silent, and does the rest when asked",
  async ({ page, open }) => {
    await watchWorkers(page);
    await open(pathOf(battleLink(ENDLESS, 10)));
    await expectTick(page, 10);
    const chartEnd = async () =>
      Number((await page.getByText("The chart stops at tick").textContent()).replace(/\D/g, ""));
    const unasked = await chartEnd();
    await page.locator(".score-bar[data-state=too-slow]").waitFor();
    await openTab(page, "Profile");
    await expectWork(page, false);
    await openTab(page, "Score");
    await button(page, "Watch for longer").waitFor();
    await expectWork(page, false);
    await assertAccessible(page);

    await button(page, "Draw the rest").click();
    await eventually(async () => assert.ok(await chartEnd() > unasked));
    await page.evaluate(() => setHidden(true));
    await expectWork(page, false);
    await page.evaluate(() => setHidden(false));
    await expectWork(page, true);
    await button(page, "Stop").click();
    await expectWork(page, false);

    await page.reload();
    await eventually(async () => assert.equal(await chartEnd(), unasked));
  },
);

browserTest("an embed starts a long battle without playing it through", async ({ page, open }) => {
  await open(pathOf(battleLink(ENDLESS, 0)).replace("/autowar", "/embed"));
  await button(page, "Pause").waitFor();
}, PHONE);

browserTest("a battle on its way never lends its names to the one before", async (test) => {
  const { page, open } = test;
  const sides = () => page.locator(".standings-team strong").allTextContents();
  await watchWorkers(page);
  await open(pathOf(battleLink(SHORT, 20, ["A", "B", "C"])));
  await expectTick(page, 20);
  const outcome = await page.locator(".outcome-words").textContent();

  const far = battleLink(ENDLESS, 900_000, ["New", "Newer"]);
  await page.evaluate((hash) => {
    held = [];
    location.hash = hash;
  }, pathOf(far).split("#")[1]);
  await page.waitForFunction(() => held.length > 0);
  assert.deepEqual(await sides(), ["A", "B", "C"]);
  assert.equal(await page.locator(".outcome-words").textContent(), outcome);

  const shared = sharedUrl(page, "This battle");
  await page.waitForTimeout(500);
  await page.evaluate(() => held.forEach((post) => post()));
  const { names, moment, scenario } = unwrap(decodeLink(await shared));
  assert.deepEqual([names, moment, scenario.programs], [far.names, far.moment, ENDLESS.programs]);

  await expectTick(page, 0);
  await page.getByRole("progressbar").waitFor();
  assert.deepEqual(await sides(), far.names);
  assert.equal((await sizesOn(page)).length, 2);
});
