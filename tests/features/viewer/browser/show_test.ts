import assert from "node:assert/strict";
import { encodeHillLink } from "../../../../engine/contest/tournament/files.ts";
import { assertAccessible, browserTest, eventually, PHONE } from "../../../support/browser.ts";
import { button, sizesOn } from "../../workshop/browser/support.ts";
import { madeUpHill } from "../hills.ts";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

const stepOf = async (page) => Number(await page.locator(".show-body").getAttribute("data-step"));

/** Slowly enough not to be a double tap. */
async function next(page, key = "PageDown") {
  await page.waitForTimeout(550);
  await page.keyboard.press(key);
}

async function skipToResult(page) {
  await page.locator(".viewer-sides b").first().getByText(/\d/).waitFor();
  if (await page.locator(".viewer-result strong").count() === 0) await next(page);
  await page.locator(".viewer-result strong").waitFor();
}

async function assertFits(page) {
  const outside = await page.locator(".show :is(.board, .viewer-name, .viewer-result, button)")
    .evaluateAll((parts) =>
      parts.filter((part) => {
        const { left, right, bottom } = part.getBoundingClientRect();
        return left < 0 || right > innerWidth || bottom > innerHeight;
      }).map(({ className }) => className)
    );
  assert.deepEqual(outside, []);
}

browserTest(
  "a built-in hill is shown on the full screen, with no spoilers",
  async ({ page, open }) => {
    await open("/en/snakes/ladder");
    await page.locator(".ladder-table summary").click();
    await button(page, "Show").click();
    const show = page.getByRole("dialog");
    await show.locator(".bracket").waitFor();
    assert.ok(await page.evaluate(() => document.fullscreenElement));
    assert.equal(await show.locator(".viewer-name").count(), 8);
    assert.doesNotMatch(await show.locator(".bracket").textContent(), /\d/);

    await page.waitForTimeout(550);
    await button(show, "Next").evaluate((next) => [next.click(), next.click()]);
    await eventually(async () => assert.deepEqual(await sizesOn(show), [10, 10]));
    assert.equal(await show.locator(".viewer-result").textContent(), "");
    const verdict = await show.locator(".viewer-result strong").textContent({ timeout: 90_000 });
    const [names, sizes] = [await show.locator("bdi").allTextContents(), await sizesOn(show)];
    assert.equal(verdict, `${names[sizes.indexOf(Math.max(...sizes))]} wins`);
    await assertFits(page);
    await assertAccessible(page);

    await next(page, "Space");
    assert.equal(`${await show.locator("[data-state=on] bdi").textContent()} wins`, verdict);
    assert.equal(await show.locator(".viewer-name").count(), 9);
    await page.keyboard.press("PageUp");
    await show.locator(".viewer").waitFor();
    await skipToResult(page);
    await next(page);

    await button(show, "Close").click();
    await eventually(async () => assert.ok(!await page.evaluate(() => document.fullscreenElement)));
    await button(page, "Show").click();
    assert.equal(await stepOf(page), 2);
    await button(show, "Start over").click();
    assert.equal(await show.locator("[data-state=on]").count(), 0);
  },
  PROJECTOR,
);

for (const [screen, options] of Object.entries({ "a phone": PHONE, "a projector": PROJECTOR })) {
  browserTest(
    `groups of four fit ${screen} with no full screen, and the podium tells of an upset`,
    async ({ page, open }) => {
      await page.addInitScript(() => delete Element.prototype.requestFullscreen);
      // The first wins every match but the final, which it loses to the second.
      const hill = madeUpHill(
        8,
        4,
        (group) => [group.join() === "0,1,2,3" ? [3, 4, 2, 1] : [4, 3, 2, 1]],
      );
      hill.plan.conditions.ticks = 20;
      hill.plan.entrants[0].name = "<b>Очень длинное имя, какого ещё не бывало на свете</b>";
      for (const [bot, entrant] of hill.plan.entrants.entries()) entrant.author = `Pupil ${bot}`;
      await open(`/ru/autowar/tournament#${encodeHillLink(hill)}`);
      await button(page, "Показ").click();
      for (let pairing = 0; pairing < 3; pairing++) {
        await page.locator(".bracket").waitFor();
        if (pairing === 2) await assertFits(page);
        await next(page);
        await skipToResult(page);
        if (pairing === 0) await assertFits(page);
        await next(page);
      }
      const { name } = hill.plan.entrants[0];
      assert.deepEqual(await page.locator(".podium bdi").allTextContents(), [
        "Bot 1",
        name,
        "Bot 2",
      ]);
      await page.getByText(`на первом месте ${name}`).waitFor();
      await assertFits(page);
      await assertAccessible(page);
      await next(page);
      await button(page, "Закончить").click({ delay: 550 });
      await page.getByRole("dialog").waitFor({ state: "detached" });
    },
    { ...options, colorScheme: "dark" },
  );
}

browserTest(
  "Back closes a show, and a closed one leaves no step behind",
  async ({ page, open }) => {
    await open("/en/play");
    await open("/en/snakes/ladder");
    await page.locator(".ladder-table summary").click();
    const show = page.getByRole("dialog");
    for (const close of [() => page.goBack(), () => button(show, "Close").click()]) {
      await button(page, "Show").click();
      await show.locator(".bracket").waitFor();
      await assertAccessible(page);
      await close();
      await show.waitFor({ state: "detached" });
      await page.waitForFunction(() => !history.state?.isShow && !document.fullscreenElement);
      assert.match(page.url(), /ladder$/);
    }
    await page.goBack();
    assert.match(page.url(), /play$/);
  },
);
