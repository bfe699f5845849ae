// A drawn start is never lost, and an edit goes to the bot that the visitor is looking at.
import assert from "node:assert/strict";
import { decodeLink } from "../../../../engine/mod.ts";
import { browserTest, eventually } from "../../../support/browser.ts";
import { assertLibraryHolds, chooseFiles, file } from "../../library/browser/support.ts";
import {
  battleLink,
  BITER,
  button,
  editPathOf,
  expectPast,
  expectTick,
  pathOf,
  sizesOn,
  tickOf,
} from "./support.ts";

const DUEL = { game: "autowar", size: 20, seed: 5, ticks: 2000, programs: [BITER, BITER] };

/** Like an example of the manual: a drawn scene that lasts four ticks. */
function scene(name) {
  const robots = [0, 1].map((team) => ({ team, x: team, y: 3, facing: "N", energy: 50 }));
  return pathOf(battleLink({ ...DUEL, ticks: 4, programs: ["P", "P"], robots }, 0, [name, "Post"]));
}

const tab = (page, name) => page.getByRole("tab", { name }).click();
const expectSizes = (page, sizes) =>
  eventually(async () => assert.deepEqual(await sizesOn(page), sizes));

/** Adds two robots to the standard start, one of them in the far corner. */
async function drawPosition(page) {
  await expectPast(page, 0);
  await tab(page, "Sandbox");
  await expectTick(page, 0);
  const canvas = page.locator(".board canvas");
  const { width } = await canvas.boundingBox();
  for (const share of [0.03, 0.97]) {
    await canvas.click({ position: { x: width * share, y: width * share } });
  }
  await expectSizes(page, [3, 1]);
}

async function typeAtEnd(page, text) {
  await page.locator(".cm-content").press("Control+End");
  await page.keyboard.insertText(text);
}

browserTest("a drawn position outlasts one example after another", async ({ page, open }) => {
  await open("/en/autowar");
  await drawPosition(page);
  for (const name of ["First", "Second"]) {
    await open("/en/library");
    await open(scene(name));
    await expectSizes(page, [1, 1]);
  }
  await open(scene("Third"));
  await page.getByText("Third").first().waitFor();
  await button(page, "Go back").click();
  await expectSizes(page, [3, 1]);
});

const DROPS = {
  "the standard start": (page) => button(page, "Use the standard start").click(),
  "a smaller field": (page) => page.getByText("10×10").first().click(),
  "one side fewer": (page) => button(page, "Remove Caller").click(),
};

for (const [cause, drop] of Object.entries(DROPS)) {
  browserTest(`a position lost to ${cause} comes back after a reload`, async ({ page, open }) => {
    await open("/en/autowar");
    await drawPosition(page);
    await tab(page, "Battle");
    await drop(page);
    await button(page, "Go back").waitFor();
    await page.reload();
    await tab(page, "Battle");
    await button(page, "Bring back an earlier battle").click();
    await expectSizes(page, [3, 1]);
  });
}

browserTest("an example's tick limit is gone on the next visit", async ({ page, open }) => {
  await open("/en/autowar");
  await typeAtEnd(page, "* mine");
  await open(scene("Example"));
  await page.getByText("Example").first().waitFor();
  await open("/en/library");
  await open("/en/autowar");
  await expectPast(page, 10);
  assert.match(await page.locator(".cm-content").innerText(), /\* mine/);
});

browserTest("the sandbox shares the position first", async ({ page, open }) => {
  await open("/en/autowar");
  await drawPosition(page);
  await button(page, "Share").click();
  const url = await page.getByRole("textbox", { name: "Link" }).inputValue();
  assert.equal(decodeLink(url.split("#")[1]).value.scenario.robots.length, 4);
});

browserTest("a fix made in a contest's round goes to the library's bot", async (test) => {
  const { page, open } = test;
  await open("/en/library");
  await chooseFiles(page, file("Hunter.aw", BITER));
  await assertLibraryHolds(page, ["Hunter"]);
  const round = pathOf(battleLink(DUEL, 3, ["Hunter", "Rival"]));
  await open(round);
  await expectTick(page, 3);
  await typeAtEnd(page, "LEFT");
  await open("/en/library");
  await assertLibraryHolds(page, ["Hunter"]);

  await open(round);
  await button(page, "Open the latest").click();
  await page.locator(".cm-content").getByText("LEFT").waitFor();
});

browserTest("a linked bot that is saved is the one that is edited", async ({ page, open }) => {
  await open(editPathOf({ game: "autowar", name: "Guest", text: BITER }));
  await button(page, "Save").click();
  await typeAtEnd(page, "LEFT");
  await open("/en/library");
  await assertLibraryHolds(page, ["Guest"]);
});

browserTest("a battle's link opens with a mistake in its first program", async ({ page, open }) => {
  await open(pathOf(battleLink({ ...DUEL, programs: ["G.nowhere", BITER] }, 3)));
  await page.locator(".cm-content").getByText("nowhere").waitFor();
  await page.getByText("is still fighting").waitFor();
  await expectTick(page, 3);
});

browserTest("an edit that ends the battle early does not lose the place", async (test) => {
  const { page, open } = test;
  await open(pathOf(battleLink({ ...DUEL, programs: ["\nP", "P"] }, 300)));
  await expectTick(page, 300);
  await button(page, "Play").click();
  await page.locator(".cm-content").press("Control+Home");
  await page.keyboard.insertText("x: A G.x");
  await page.locator(".outcome-words").waitFor();
  assert.ok(await tickOf(page) < 300);
  await page.keyboard.press("Control+z");
  await button(page, "Pause").waitFor();
  assert.ok(await tickOf(page) >= 300 && await tickOf(page) < 2000);
});
