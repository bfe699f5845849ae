import assert from "node:assert/strict";
import { LEVELS } from "../../../../content/levels/campaign.ts";
import {
  assertAccessible,
  awake,
  browserTest,
  eventually,
  PHONE,
} from "../../../support/browser.ts";
import { button } from "../../workshop/browser/support.ts";
import {
  chipsOn,
  FIRST_TAPS,
  firstLevelOf,
  openTab,
  takeSolution,
  tile,
  winOn,
} from "./support.ts";

const FIRST = "/en/play/autowar/first-move";
const verdictOn = (page) => page.locator(".level-verdict");
const expectChips = (page, chips) =>
  eventually(async () => assert.deepEqual(await chipsOn(page), chips));

/** Taps where the control is, without scrolling to it. */
async function tapInPlace(page, control) {
  await control.waitFor();
  const { x, y, width, height } = await control.boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height, "it is off the screen");
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

browserTest("three taps lead from the home page to a win, and it remembers", async (test) => {
  const { page, open } = test;
  await open("/en");
  await tapInPlace(page, page.locator(".front-door .primary"));
  await page.waitForURL(/first-move$/);
  await awake(page);
  await tapInPlace(page, tile(page, "ATTACK"));
  await tapInPlace(page, button(page, "Run"));
  await winOn(page).waitFor();
  assert.equal(await winOn(page).locator(".star[data-earned=true]").count(), 3);
  await assertAccessible(page);
  await tapInPlace(page, winOn(page).getByRole("link", { name: /^Next/ }));
  await page.waitForURL(`**/play/${LEVELS[1].id}`);

  await open("/ru");
  await page.getByText(`Решено: 1 из ${LEVELS.length}`).waitFor();
  await page.getByRole("link", { name: `Продолжить: ${LEVELS[1].source.title.ru}` }).waitFor();
  await page.getByRole("link", { name: "Все уровни" }).tap();
  await page.locator("li[data-solved=true]").getByRole("img", { name: "Звёзд: 3 из 3" }).waitFor();
  await assertAccessible(page);
}, PHONE);

for (const game of ["snakes", "mk61"]) {
  browserTest(`the first ${game} level fails as it starts, and takes one tap`, async (test) => {
    const { page, open } = test;
    await open(`/en/play/${firstLevelOf(game).id}`);
    await tapInPlace(page, button(page, "Run"));
    await page.locator(".level-verdict[data-tone=warning]").waitFor();
    await assertAccessible(page);
    await openTab(page, "Program");
    await tapInPlace(page, page.locator(FIRST_TAPS[game]));
    await tapInPlace(page, button(page, "Run"));
    await winOn(page).getByRole("link", { name: /^Next/ }).waitFor();
    await open("/en/play");
    await page.locator(`#${game} li[data-solved=true]`).waitFor();
  }, PHONE);
}

browserTest("a level on groups is solved without scrolling", async ({ page, open }) => {
  await open("/ru/play/snakes/two-in-one");
  await tapInPlace(page, page.locator(".group-palette summary"));
  await tapInPlace(page, page.getByRole("radio", { name: "хотя бы одна" }));
  await tapInPlace(page, page.getByRole("radio", { name: /зелёная/ }));
  await assertAccessible(page);
  await tapInPlace(page, button(page, "Пуск"));
  await page.locator(".level-verdict[data-tone=good]").waitFor();
}, PHONE);

browserTest("a loop's counter is shown whole on a phone", async ({ page, open }) => {
  for (const [slug, register] of [["germs", "R0"], ["total", "R4"]]) {
    await open(`/en/play/mk61/${slug}`);
    await takeSolution(page);
    await button(page, "Run").tap();
    await winOn(page).waitFor();
    const counter = page.locator(`[data-register=${register}] dd`).getByText(/^0000/);
    assert.ok(await counter.evaluate((value) => value.scrollWidth <= value.clientWidth), slug);
    const pocket = page.locator(".mk61-pocket");
    assert.ok(await pocket.evaluate((box) => box.scrollHeight <= box.clientHeight), slug);
  }
}, PHONE);

browserTest("a failure is played and named, and help does not leave the level", async (test) => {
  const { page, open } = test;
  await open(FIRST);
  await button(page, "Run").dblclick();
  await verdictOn(page).getByText("Enemy robots left: 1").waitFor();
  await verdictOn(page).getByText(/^Tick [1-9]/).waitFor();
  await button(page, "Pause").click();
  await openTab(page, "Debugger");
  await page.locator(".trace").getByText("FORWARD").first().waitFor();
  await assertAccessible(page);

  await openTab(page, "Hints");
  await page.getByText("Hint 1.").waitFor();
  await button(page, "Read about it").click();
  const manual = page.frameLocator(".level-manual");
  await manual.locator("article h1").waitFor();
  await manual.locator(".site-header").waitFor({ state: "hidden" });
  await button(page.getByRole("dialog"), "Close").click();
  assert.ok(page.url().endsWith(FIRST));
  await button(page, "Go on").waitFor();
}, PHONE);

browserTest("tiles insert, remove and undo, and the text outlasts a reload", async (test) => {
  const { page, open } = test;
  await open(FIRST);
  await button(page, "The beginning of the program").tap();
  await tile(page, "ATTACK").tap();
  await tile(page, "ATTACK").tap();
  await expectChips(page, ["ATTACK", "ATTACK", "FORWARD"]);
  await button(page.locator(".tile-program"), "FORWARD").tap();
  for (let left = 3; left > 0; left--) await button(page, "Remove").tap();
  await page.getByText("Tap a command below").waitFor();
  await button(page, "Run").tap();
  await page.locator(".level-verdict[data-tone=warning]").waitFor();
  await button(page, "Undo").tap();
  await expectChips(page, ["ATTACK"]);

  await page.reload();
  await expectChips(page, ["ATTACK"]);
  await takeSolution(page);
  await expectChips(page, ["FORWARD", "ATTACK"]);
  await openTab(page, "Hints");
  await button(page, "Bring back my attempt").tap();
  await openTab(page, "Program");
  await expectChips(page, ["ATTACK"]);
}, PHONE);

browserTest("Run works with the keyboard up, and a mistake stays in the editor", async (test) => {
  const { page, open } = test;
  await open(FIRST);
  await button(page, "Type the program").tap();
  await page.locator(".cm-content").tap();
  await page.keyboard.press("Control+End");
  await page.keyboard.type(" GOTO.nowhere");
  await page.setViewportSize({ width: 360, height: 340 });
  await page.locator(".play[data-short]").waitFor();
  await tapInPlace(page, button(page, "Run"));
  await page.locator(".level-verdict[data-tone=warning]").waitFor({ state: "attached" });
  await page.setViewportSize(PHONE.viewport);
  await page.locator(".problem-list").getByText(/nowhere/).waitFor();
}, PHONE);

browserTest("stars add up over solutions, and the manual shares the attempt", async (test) => {
  const { page, context, open } = test;
  await open(FIRST);
  for (let copy = 0; copy < 2; copy++) await tile(page, "ATTACK").click();
  await button(page, "Run").click();
  await winOn(page).getByText("Yours: 3").waitFor();
  await button(page, "Stay and improve").click();
  await button(page, "Remove").click();
  await button(page, "Run").click();
  await winOn(page).waitFor();
  await page.keyboard.press("Escape");
  await tile(page, "ATTACK").click();
  await button(page, "Run").click();
  await winOn(page).getByText("You earned it before").first().waitFor();

  const manual = await context.newPage();
  await open("/en/manual/guide/getting-started", manual);
  const exercise = manual.locator(".exercise");
  await exercise.getByText("✓ Solved").waitFor();
  await button(exercise, "Check").click();
  await exercise.getByRole("img", { name: "Stars: 3 of 3" }).waitFor();
  assert.match(await exercise.locator(".example-program").innerText(), /1 robot/);
  await exercise.getByRole("link", { name: "Next level" }).click();
  await manual.waitForURL(`**/play/${LEVELS[1].id}`);
});

for (const game of ["autowar", "snakes"]) {
  browserTest(`the last ${game} level hands its winner to the ladder`, async ({ page, open }) => {
    await open(`/en/play/${LEVELS.findLast((level) => level.game === game).id}`);
    await takeSolution(page);
    await button(page, "Run").click();
    await button(page, "See the stars").click();
    await button(page, "Take your bot to the ladder").click();
    await page.waitForURL(`**/en/${game}/ladder`);
    await page.getByText("My campaign bot").first().waitFor();
  });
}

browserTest("with large text, Run fits its button and the board keeps room", async (test) => {
  const { page, open } = test;
  await open(`/ru/play/${LEVELS[5].id}`);
  await page.evaluate(() => document.documentElement.style.fontSize = "150%");
  const run = page.locator(".level-run");
  assert.ok(await run.evaluate((button) => button.scrollWidth <= button.clientWidth));
  const { height } = await page.locator(".play-board").boundingBox();
  assert.ok(height >= 130, `the board is ${height} px high`);
}, PHONE);
