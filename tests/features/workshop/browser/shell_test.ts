// What the workshops of both battle games share.
import assert from "node:assert/strict";
import { runScenario, unwrap } from "../../../../engine/mod.ts";
import { awake, browserTest, eventually, PHONE } from "../../../support/browser.ts";
import { assertLibraryHolds } from "../../library/browser/support.ts";
import {
  battleLink,
  BITER,
  button,
  editPathOf,
  expectPast,
  expectTick,
  pathOf,
  sharedUrl,
  sizesOn,
  tickOf,
} from "./support.ts";

const WAR = { game: "autowar", size: 40, seed: 5, ticks: 2000, programs: [BITER, BITER, BITER] };
const robotsAt = (ticks) =>
  unwrap(runScenario({ ...WAR, ticks })).teams.map(({ robots }) => robots);
const nameField = (page) => page.locator(".name-field");

browserTest(
  "the timeline goes anywhere, and the board shows the true state",
  async ({ page, open }) => {
    await open(pathOf(battleLink(WAR, 400)));
    await expectTick(page, 400);
    assert.deepEqual(await sizesOn(page), robotsAt(400));

    const track = await page.locator(".scrubber-track").boundingBox();
    await page.mouse.move(track.x + track.width * 0.9, track.y + 30);
    await page.mouse.down();
    await page.mouse.move(track.x + track.width * 0.1, track.y + 30, { steps: 5 });
    await page.mouse.up();
    await eventually(async () => assert.ok(await tickOf(page) < 100));
    await page.keyboard.press("Home");
    await expectTick(page, 0);
    await page.keyboard.press("BracketRight");
    await page.getByText("the sides first meet").waitFor();
    const contact = await tickOf(page);
    await page.keyboard.press("ArrowLeft");
    await expectTick(page, contact - 1);
    assert.deepEqual(await sizesOn(page), robotsAt(contact - 1));
  },
);

browserTest(
  "a battle is scored early, ends aloud, and goes past its limit",
  async ({ page, open }) => {
    await open(pathOf(battleLink({ ...WAR, ticks: 300 }, 250)));
    await expectTick(page, 250);
    await button(page, "Score it now").click();
    const winner = (ticks) => `Side ${unwrap(runScenario({ ...WAR, ticks })).winner} wins`;
    await page.locator(".outcome", { hasText: winner(250) }).getByText("if the battle ends now")
      .waitFor();
    await page.getByRole("slider", { name: "Speed" }).press("End");
    await button(page, "Play on").click();
    await page.locator("#announcer", { hasText: winner(300) }).getByText("Tick 300").waitFor();
    await button(page, "Play on past the limit").click();
    await expectPast(page, 300);
  },
);

browserTest(
  "a reload and the other language keep the battle and its tick",
  async ({ page, open }) => {
    await open(pathOf(battleLink(WAR, 123)));
    await expectTick(page, 123);
    await button(page, "One tick forward").click();
    await expectTick(page, 124);
    await page.reload();
    await expectTick(page, 124);
    await button(page, "Menu").click();
    await page.locator("[data-switch-language]").click();
    await page.waitForURL(/\/ru\/autowar/);
    await expectTick(page, 124);
    assert.deepEqual(await sizesOn(page), robotsAt(124));
  },
  PHONE,
);

browserTest("a shared battle opens at the same tick", async ({ page, open, context }) => {
  await open("/en/snakes");
  await expectPast(page, 5);
  await button(page, "Pause").click();
  await button(page, "One tick back").click();
  const url = await sharedUrl(page, "This battle");
  const other = await (await context.browser().newContext({ serviceWorkers: "block" })).newPage();
  await open(url, other);
  await button(other, "Play").waitFor();
  await eventually(async () => assert.equal(await tickOf(other), await tickOf(page)));
  assert.deepEqual(await sizesOn(other), await sizesOn(page));
  await other.context().close();
});

browserTest("a bot that is sent to the workshop overwrites no draft", async ({ page, open }) => {
  await open("/en/autowar");
  await expectPast(page, 0);
  await nameField(page).fill("Mine");
  await page.getByText("Saved in your library").waitFor();

  await open(editPathOf({ game: "autowar", name: "Guest", text: BITER, author: "Pupil 1" }));
  await page.getByText("Not saved yet · by Pupil 1").waitFor();
  await button(page, "Pause").waitFor();
  await button(page, "Save").click();
  await button(page, "Go back").click();
  await eventually(async () => assert.equal(await nameField(page).inputValue(), "Mine"));
  await open("/en/library");
  await assertLibraryHolds(page, ["Guest", "Mine"]);
});

browserTest("a cut-off link says so, and the workshop still runs", async ({ page, open }) => {
  await open(pathOf(battleLink(WAR, 5)).slice(0, -25));
  await page.getByText("The link is cut off").waitFor();
  await expectPast(page, 0);
});

browserTest("when the worker dies, the battle carries on in a new one", async ({ page, open }) => {
  await page.addInitScript(() => {
    globalThis.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        globalThis.latestWorker = this;
      }
    };
  });
  await open(pathOf(battleLink(WAR, 400)));
  await expectTick(page, 400);
  await button(page, "Play").click();
  // Silently, as when a phone takes its memory back.
  await page.evaluate(() => latestWorker.terminate());
  await expectPast(page, await tickOf(page) + 5);
  await button(page, "Pause").click();
  await eventually(async () => assert.deepEqual(await sizesOn(page), robotsAt(await tickOf(page))));
});

browserTest("a match in the Battle tab opens its rounds on the board", async ({ page, open }) => {
  await open("/en/snakes");
  await page.getByRole("tab", { name: "Battle" }).click();
  await page.locator(".quick-match .primary").click();
  await page.locator(".match-rounds button").nth(14).waitFor();
  await page.locator(".match-rounds button").nth(1).click();
  const seed = page.getByLabel("Seed", { exact: true });
  await eventually(async () => assert.equal(Number(await seed.inputValue()), 1 + 0x9E3779B9));
});

for (const game of ["autowar", "snakes"]) {
  browserTest(`a name that looks like markup stays text in ${game}`, async ({ page, open }) => {
    const name = "<img src=x onerror=alert(1)>";
    const text = game === "autowar" ? `* ${name}\nF` : `name: ${name}\nauthor: ${name}\n`;
    const assertText = async () => {
      await page.getByText(name).locator("visible=true").first().waitFor();
      assert.equal(await page.locator('img[src="x"]').count(), 0);
    };
    await open(editPathOf({ game, name, text, author: name }));
    await button(page, "Save").click();
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await assertText();
    }
    await page.keyboard.press("s");
    await button(page, "Share").click();
    await assertText();
    await page.goto(new URL("/en/library", page.url()).href);
    await awake(page);
    await assertText();
  });
}
