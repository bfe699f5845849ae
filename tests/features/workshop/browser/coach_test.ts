import assert from "node:assert/strict";
import { army, builtIn, PLANTED } from "../../../engine/contest/coach_support.ts";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  PHONE,
} from "../../../support/browser.ts";
import { expectLit, expectText, openBattle, panel, paste } from "../../autowar/browser/support.ts";
import { button } from "./support.ts";

const SLOW = army({ walk: "F.bump GOTO.walk" });
const ARMIES = { game: "autowar", seed: 5, programs: [SLOW, builtIn("autowar", "biter")] };

function snakes(kind, passport = "") {
  const { bot } = PLANTED.snakes.find((planted) => planted.kind === kind);
  return { game: "snakes", seed: 5, programs: [passport + bot, builtIn("snakes", "chaser")] };
}

const openCoach = (page) => page.locator("[role=tab][id$=-score]").click();
const openEditor = (page) => page.getByRole("tab").first().click();
const advice = (page) => page.locator(".coach li").first();
const showMe = (page) => advice(page).getByRole("button").click();

browserTest("the coach names a line, shows it, and links to the cure", async (test) => {
  const { page } = test;
  await openBattle(test, ARMIES, { tick: 1 });
  await openCoach(page);
  await expectText(advice(page), /to jumps, most of all to GOTO\.walk on line 1\./);
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);

  await showMe(page);
  await expectLit(panel(page), "GOTO.walk");
  await page.locator("[role=tab]:focus").waitFor();

  await openCoach(page);
  await advice(page).getByRole("link", { name: "How to fix it" }).click();
  await page.locator("h2#unroll:target").waitFor();
  await page.goBack();
  await openCoach(page);
  await expectText(advice(page), /GOTO\.walk on line 1\./);
}, PHONE);

browserTest("the coach follows an edit, and a comment only moves its line", async (test) => {
  const { page } = test;
  await openBattle(test, ARMIES, { tick: 1 });
  await openCoach(page);
  await expectText(advice(page), /on line 1\./);
  await page.evaluate(() =>
    new MutationObserver(() => {
      globalThis.hasWaited ||= /is watching/.test(document.querySelector(".coach")?.textContent);
    }).observe(document.body, { childList: true, subtree: true, characterData: true })
  );

  await showMe(page);
  await expectLit(panel(page), "GOTO.walk");
  await openEditor(page);
  await paste(page, `* Mine.\n\n${SLOW}`);
  await openCoach(page);
  await expectText(advice(page), /on line 3\./);
  assert.equal(await page.evaluate(() => globalThis.hasWaited), false);

  await openEditor(page);
  await paste(page, army());
  await openCoach(page);
  await expectText(page.locator(".coach"), /no serious mistakes/);
  assert.equal(await page.evaluate(() => globalThis.hasWaited), true);
});

browserTest("the coach lays a card that never fires on the field", async (test) => {
  const { page } = test;
  await openBattle(test, snakes("unmatched"), { tick: 1, lang: "ru" });
  await openCoach(page);
  await expectText(advice(page), /^Карточка 2 ни разу не сработала/);
  await assertNoSidewaysScroll(page);
  await button(advice(page), "Показать").click();
  await expectText(panel(page).locator(".verdict[aria-pressed=true]"), /2/);
}, PHONE);

browserTest("the coach says nothing of a locked snake's cards", async (test) => {
  const lock = `lock: 1:${"0".repeat(16)}:${"0".repeat(32)}\n`;
  await openBattle(test, snakes("unmatched", lock), { tick: 1 });
  await openCoach(test.page);
  await expectText(test.page.locator(".coach"), /^Coach The coach needs to see the cards/);
});
