import assert from "node:assert/strict";
import { playMatch } from "../../../../engine/mod.ts";
import { BITER, NIBBLER, WALKER } from "../../../engine/contest/support.ts";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  awake,
  browserTest,
  eventually,
  PHONE,
} from "../../../support/browser.ts";
import { editorOf, openTab, paste } from "../../autowar/browser/support.ts";
import { battleLink, button, pathOf } from "./support.ts";

const DUEL = { game: "autowar", size: 10, ticks: 300, seed: 5, programs: [WALKER, BITER] };

const scoreBar = (page) => page.locator(".score-bar button");
const scored = (page, hasText) =>
  page.locator(".score-bar[data-state=done]", { hasText }).waitFor();

async function seedOn(page) {
  await openTab(page, "Battle");
  return Number(await page.getByLabel("Seed", { exact: true }).inputValue());
}

browserTest("an edit is scored, and the way back outlives a reload", async ({ page, open }) => {
  await open(pathOf(battleLink(DUEL, 0)));
  await scored(page, /Wins 0 of 100\s+Lasts \d+ ticks/);
  await paste(page, BITER);
  const twins = await playMatch({
    scenario: { ...DUEL, seed: 0, programs: [BITER, BITER] },
    rounds: 100,
  });
  const { wins } = twins.teams[0];
  await scored(page, new RegExp(`Wins ${wins} of 100, was 0\\s+Better`));
  await page.locator("#announcer", { hasText: `Better. Wins ${wins} of 100` }).waitFor({
    state: "attached",
  });

  await page.reload();
  await awake(page);
  await scored(page, `Wins ${wins} of 100, was 0`);
  await scoreBar(page).click();
  await button(page, "Watch a round it now wins").click();
  assert.equal(await seedOn(page), twins.firstRounds.find(({ winner }) => winner === 0).seed);

  await page.getByRole("tab").first().click();
  await paste(page, "P");
  await scored(page, new RegExp(`Wins 0 of 100, was ${wins}\\s+Worse`));
  await scoreBar(page).click();
  await assertAccessible(page);
  await button(page, "Go back to the best").dblclick();
  await scored(page, `Wins ${wins} of 100, was 0`);
  assert.equal(await page.locator(".score-versions li").count(), 3);
  await page.getByRole("tab").first().click();
  assert.match(await (await editorOf(page)).textContent(), /Walks, and bites/);
});

browserTest(
  "an endless round gives way to an edit, and to the limit on effort",
  async ({ page, open }) => {
    await open(
      pathOf(battleLink({ ...DUEL, size: 40, ticks: 1_000_000, programs: [WALKER, WALKER] }, 0)),
    );
    await page.locator(".score-bar", { hasText: "The battle is too long" }).waitFor();
    await paste(page, `${WALKER} P`);
    await page.locator(".score-bar[data-state=playing]").waitFor();
    await paste(page, BITER);
    await scored(page, /Wins [1-9]\d* of \d+/);
  },
);

browserTest("a hidden page is scored only once it is shown", async ({ page, open }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await open(pathOf(battleLink(DUEL, 0)));
  await scored(page, "Wins 0 of 100");
  await setHidden(true);
  await paste(page, BITER);
  await page.waitForTimeout(1000);
  assert.equal(await page.locator(".score-bar").getAttribute("data-state"), "playing");
  await setHidden(false);
  await scored(page, "Better");
});

browserTest("on a phone the score fits, and shows a stalemate", async ({ page, open }) => {
  const scenario = { game: "snakes", seed: 5, ticks: 5, programs: [NIBBLER, NIBBLER] };
  await open(pathOf(battleLink(scenario, 0), "ru"));
  await scored(page, /Побед \d+ из 100/);
  await scoreBar(page).click();
  await page.getByRole("rowheader", { name: "Средняя длина" }).waitFor();
  await assertNoSidewaysScroll(page);
  await button(page, "Посмотреть ничью").click();
  await eventually(async () =>
    assert.equal(await page.locator(".play").getAttribute("data-attention"), "board")
  );
}, PHONE);
