// A workshop keeps the visitor's work through links, other tabs and reloads.
import assert from "node:assert/strict";
import { browserTest, eventually, PHONE } from "../../../support/browser.ts";
import {
  assertLibraryHolds,
  chooseFiles,
  file,
  pickAction,
  plantRecords,
} from "../../library/browser/support.ts";
import { battleLink, BITER, button, expectPast, expectTick, pathOf } from "./support.ts";

const DUEL = { game: "autowar", size: 20, seed: 5, ticks: 2000, programs: [BITER, BITER] };
const duel = (tick, names) => pathOf(battleLink(DUEL, tick, names));

const expectSides = (page, names) =>
  eventually(async () =>
    assert.deepEqual(await page.locator(".standings-team strong").allTextContents(), names)
  );

async function rename(page, name) {
  await page.locator(".name-field").fill(name);
  await page.getByText("Saved in your library").waitFor();
}

browserTest("a link in another tab leaves this tab's battle alone", async (test) => {
  const { page, context, open } = test;
  await open(duel(12, ["Mine", "Rival"]));
  await expectTick(page, 12);
  const other = await context.newPage();
  await open(duel(7, ["Guest", "Stranger"]), other);
  await expectTick(other, 7);
  await other.close();
  await page.reload();
  await expectTick(page, 12);
  await expectSides(page, ["Mine", "Rival"]);
});

browserTest("a battle's link offers the way back to one's own", async ({ page, open }) => {
  await open(duel(12, ["Side", "Rival"]));
  await expectTick(page, 12);
  await rename(page, "Mine");
  await open(duel(7, ["Guest", "Stranger"]));
  await expectSides(page, ["Guest", "Stranger"]);
  await button(page, "Go back").click();
  await expectSides(page, ["Mine", "Rival"]);
  await expectTick(page, 12);
  await page.getByText("Saved in your library").waitFor();
});

browserTest("a setup that an earlier release stored with a challenge opens", async (test) => {
  const { page, open } = test;
  const bot = { name: "Guest", text: "F" };
  const value = {
    opponents: [{ name: "Kept", text: "P" }],
    options: { seed: 1, ticks: 50 },
    challenge: { bot, mine: bot },
  };
  await open("/en/library");
  await plantRecords(page, { "state/autowar/setup": { version: 1, stamp: 1, value } });
  await open("/en/autowar");
  await expectSides(page, ["Biter", "Kept"]);
});

browserTest("a linked bot with errors does not lend its name to another", async (test) => {
  const { page, open } = test;
  await open(duel(12, ["Mine", "Rival"]));
  await expectTick(page, 12);
  await open(pathOf({ kind: "program", game: "autowar", name: "Broken", text: "G.nowhere" }));
  await page.locator(".cm-content").getByText("nowhere").waitFor();
  await page.reload();
  await page.getByText("“Mine” is still fighting").waitFor();
  await expectSides(page, ["Mine", "Rival"]);
});

browserTest("an edit replays to the same tick when it renames a copy", async ({ page, open }) => {
  await open("/en/library");
  await chooseFiles(page, file("Mine.aw", "FORWARD"));
  await open(duel(12, ["Mine", "Rival"]));
  await expectTick(page, 12);
  await page.locator(".cm-content").press("Control+End");
  await page.keyboard.insertText("LEFT");
  await expectSides(page, ["Mine (2)", "Rival"]);
  await button(page, "One tick forward").click();
  await expectTick(page, 13);
  await button(page, "Play").waitFor();
});

browserTest("a tab shows the last of another tab's quick changes", async (test) => {
  const { page, context, open } = test;
  await open("/en/library");
  await chooseFiles(page, file("Mine.aw", "FORWARD"));
  // Reads that answer late overlap, as they do on a slow phone.
  await page.evaluate(() => {
    const all = Promise.all.bind(Promise);
    globalThis.held = [];
    Promise.all = (parts) =>
      all(parts).then((values) =>
        new Promise((go) => held ? held.push(() => go(values)) : go(values))
      );
  });
  const other = await context.newPage();
  await open("/en/library", other);
  await pickAction(other, "Mine", "Duplicate");
  await page.waitForFunction(() => held.length > 0);
  await page.evaluate(() => {
    new BroadcastChannel("poligon:/").onmessage = () => globalThis.told = true;
  });
  await pickAction(other, "Mine (2)", "Delete");
  await page.waitForFunction(() => globalThis.told);
  await page.evaluate(() => {
    const waiting = held;
    held = null;
    for (const release of waiting) release();
  });
  await page.getByText("Bin (1)").waitFor();
  await assertLibraryHolds(page, ["Mine"]);
});

browserTest("Escape closes the site's menu over a workshop", async ({ page, open }) => {
  await open("/en/autowar");
  await expectPast(page, 0);
  await button(page, "Menu").press("Enter");
  await page.locator(".site-nav").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".site-nav").waitFor({ state: "hidden" });
}, PHONE);
