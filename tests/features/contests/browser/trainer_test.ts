import assert from "node:assert/strict";
import { makeLock } from "../../../../engine/snakes/lock.ts";
import { BITER, CHASER, NIBBLER } from "../../../engine/contest/support.ts";
import { browserTest, PHONE } from "../../../support/browser.ts";
import { button } from "../../workshop/browser/support.ts";
import { assertTidy, linkTo, MARKUP, replaceWithPasted, setNumber } from "./support.ts";

/** Opens the trainer with one opponent and short battles. */
async function prepare({ page, open }, game, start, generations) {
  await open(`/en/${game}/trainer`);
  await replaceWithPasted(page, 0, linkTo(game, MARKUP, start));
  await button(page, "Remove all").click();
  await button(page, "Add a bot").click();
  await page.getByRole("dialog").locator(".choice-list button").first().click();
  await setNumber(page, "Generations", generations);
  await page.getByText("Field, ticks and seed").click();
  await setNumber(page, "Tick limit", 100);
}

const finished = (page) => page.getByText("that it never trained on").first().waitFor();

browserTest("a snake trains, pauses, survives a reload and keeps its locked card", async (test) => {
  const { page, open } = test;
  await prepare(test, "snakes", NIBBLER, 1000);
  await page.getByRole("button", { name: "Card 1" }).tap();
  await assertTidy(page);
  await button(page, "Start training").tap();
  await page.getByText(/Generation ([2-9]|\d\d+) of 1000/).waitFor();
  await button(page, "Pause").first().tap();
  await page.getByRole("heading", { name: "Paused" }).waitFor();
  const points = await page.locator(".trainer-chart-raw").getAttribute("points");

  await open("/en/snakes/trainer");
  assert.equal(await page.locator(".trainer-chart-raw").getAttribute("points"), points);
  assert.equal(await page.locator(".trainer-cards [aria-pressed=true]").count(), 1);
  await button(page, "Resume").tap();
  await page.locator(`.trainer-chart-raw:not([points="${points}"])`).waitFor({ state: "attached" });
  await button(page, "Pause").first().tap();
  await button(page, "Finish now").tap();
  await finished(page);
  assert.equal(await page.locator("[data-fate=kept]").count(), 1);
  assert.ok(await page.locator("[data-fate=added]").count() > 0);
  await assertTidy(page);

  await button(page, "Save to the library").tap();
  await page.getByText("Saved as").first().waitFor();
  await open("/en/library");
  await page.getByText(`${MARKUP}, trained`).waitFor();
}, PHONE);

browserTest("a line locked from the keyboard outlives pruning", async (test) => {
  const { page } = test;
  await prepare(test, "autowar", `spare: G.walk T9\nidle: T8\n${BITER}`, 1);
  await page.locator(".cm-content").focus();
  await page.keyboard.press("F9");
  await page.locator(".cm-locked").waitFor();
  await button(page, "Start training").press("Enter");
  await finished(page);
  await page.locator("[data-fate=kept]", { hasText: "spare: G.walk T9" }).waitFor();
  await page.locator("[data-fate=removed]", { hasText: "idle: T8" }).waitFor();
  await assertTidy(page);
}, { colorScheme: "dark" });

browserTest("a snake with a password trains with its cards hidden", async (test) => {
  const { page } = test;
  await prepare(test, "snakes", `lock: ${makeLock("secret", new Uint8Array(8))}\n${CHASER}`, 1);
  await page.getByText("its cards are hidden").waitFor();
  assert.equal(await page.locator(".card-view").count(), 0);
  await button(page, "Start training").click();
  await finished(page);
  assert.equal(await page.locator(".card-view").count(), 0);
});

browserTest("a hill sets the opponents and the cap, and a melee trains in fours", async (test) => {
  const { page } = test;
  await prepare(test, "autowar", BITER, 1);
  await button(page, "Train for a hill").tap();
  await page.getByRole("dialog").getByRole("button", { name: /^Open/ }).tap();
  await page.locator(".roster-bot", { hasText: "Sower" }).waitFor();
  assert.equal(await page.getByLabel("Tick limit").inputValue(), "2000");
  assert.ok(await page.getByRole("checkbox").first().isChecked());
  await button(page, "Bring back the opponents").waitFor();

  await page.getByRole("radio", { name: "4" }).first().check();
  await page.locator(".trainer-sides li").nth(3).waitFor();
  await assertTidy(page);
  await setNumber(page, "Tick limit", 100);
  await button(page, "Start training").tap();
  await finished(page);
  assert.equal(await page.locator(".trainer-sides li").count(), 4);
}, PHONE);
