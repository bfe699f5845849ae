// The profile and the sandbox, and every tab's accessibility.
import assert from "node:assert/strict";
import { assertAccessible, browserTest, eventually } from "../../../support/browser.ts";
import { BITER, button, expectPast, expectTick, sizesOn } from "../../workshop/browser/support.ts";
import {
  boardOf,
  cellOn,
  editorOf,
  expectText,
  fact,
  HUNT,
  openBattle,
  openTab,
  panel,
  paste,
  sharedBattle,
} from "./support.ts";

const placed = async (page) =>
  (await sharedBattle(page)).scenario.robots.map(({ team, x, y, facing, energy }) =>
    [team, x, y, facing, energy].join(" ")
  );
const expectPlaced = (page, robots) =>
  eventually(async () => assert.deepEqual(await placed(page), robots));

browserTest("the profile shows heat, idle commands, waiting and energy", async (test) => {
  const { page } = test;
  await openBattle(test, { ...HUNT, programs: [`${BITER}unused: BACK`, "PAUSE"] }, { tick: 2 });
  await openTab(page, "Profile");
  await expectText(fact(page, "Ticks"), "11");
  await expectText(fact(page, "Born"), "1");
  await expectText(fact(page, "Bites"), "60");
  const editor = await editorOf(page);
  await expectText(editor.locator(".cm-never-ran"), "BACK");
  await expectText(editor.locator(".cm-heat-6"), "F.bump");
  await expectText(page.locator(".profile-idle"), "BACK unused (line 4)");

  // Two ticks: FORWARD, then GOTO and 18 units of waiting.
  await page.getByText("Up to now").click();
  await expectText(fact(page, "Time lost"), "45%");
  await paste(page, BITER.replace("G.walk", "F.bump"));
  await expectText(fact(page, "Time lost"), "0%");
  await expectText(fact(page, "Steps"), "4");

  await page.getByRole("radio", { name: "Sleeper" }).check();
  await expectText(fact(page, "Resting"), "4");
  await expectText(editor, "PAUSE");
});

browserTest("a long list of commands that never ran opens and closes", async (test) => {
  const { page } = test;
  await openBattle(test, { ...HUNT, programs: [`${BITER}${"B ".repeat(39)}`, "PAUSE"] });
  await openTab(page, "Profile");
  const idle = page.locator(".profile-idle code");
  await button(page, "and 27 more").click();
  await eventually(async () => assert.equal(await idle.count(), 39));
  await page.keyboard.press("Enter");
  await eventually(async () => assert.equal(await idle.count(), 12));
});

browserTest("a long profile shows its progress, and gives way to a short one", async (test) => {
  const { page } = test;
  const robots = Array.from({ length: 100 }, (_, cell) => (
    { team: cell % 2, x: cell % 10, y: Math.floor(cell / 10), facing: "N" }
  ));
  const endless = { ...HUNT, programs: ["X+1", "X-1"], robots, ticks: 1_000_000 };
  await openBattle(test, endless, { tick: 2 });
  await openTab(page, "Profile");
  const bar = page.getByRole("progressbar", { name: "Counting…" });
  await bar.waitFor();
  await page.getByText("Up to now").click();
  await expectText(fact(page, "Ticks"), "2");
  await bar.waitFor({ state: "detached" });
});

browserTest("robots are placed, turned, charged, dragged and erased by mouse", async (test) => {
  const { page } = test;
  const board = boardOf(page);
  await openBattle(test, HUNT, { tick: 4 });
  await openTab(page, "Sandbox");
  await button(page, "Clear the field").click();
  await board.click(await cellOn(board, 1, 1));
  await board.click(await cellOn(board, 1, 1));
  await page.getByRole("slider", { name: "Energy" }).fill("99");
  await page.getByRole("radio", { name: "Sleeper" }).check();
  await board.click(await cellOn(board, 7, 7));
  await board.hover(await cellOn(board, 7, 7));
  await page.mouse.down();
  await board.hover(await cellOn(board, 4, 6));
  await page.mouse.up();
  await expectPlaced(page, ["0 1 1 E 99", "1 4 6 E 99"]);

  await page.getByText("Eraser").click();
  await board.click(await cellOn(board, 1, 1));
  await expectPlaced(page, ["1 4 6 E 99"]);
  await button(page, "Undo").click();
  await expectPlaced(page, ["0 1 1 E 99", "1 4 6 E 99"]);

  await button(page, "Run").click();
  await expectPast(page, 1);
  assert.ok((await sizesOn(page))[0] > 1, "the charged robot has divided");
});

browserTest("the sandbox works by keyboard, and takes a battle's position", async (test) => {
  const { page } = test;
  await openBattle(test, HUNT, { tick: 4 });
  await openTab(page, "Sandbox");
  await button(page, "Take the position at tick 4").click();
  const taken = ["0 4 2 E 50", "1 5 2 E 38", "0 3 2 E 49"];
  await expectPlaced(page, taken);
  await expectTick(page, 0);

  await boardOf(page).focus();
  for (const key of ["a", "ArrowDown", "Enter", "t", "e", "Shift+ArrowRight"]) {
    await page.keyboard.press(key);
  }
  await expectPlaced(page, [...taken, "1 1 1 E 60"]);
  await boardOf(page).press("Delete");
  await expectPlaced(page, taken);
  await boardOf(page).press("ControlOrMeta+z");
  await expectPlaced(page, [...taken, "1 1 1 E 60"]);
});

for (const [lang, colorScheme] of [["en", "light"], ["ru", "dark"]]) {
  browserTest(`axe finds nothing on any tab, ${lang} and ${colorScheme}`, async (test) => {
    const { page } = test;
    const programs = [`${BITER}STOP.walk X=1 * remark`, "PAUSE"];
    await openBattle(test, { ...HUNT, programs }, { tick: 8, selected: 0, lang });
    await page.locator(".trace tr[data-foreign], .trace td[data-tone]").first().waitFor();
    await page.keyboard.press("b");
    const loaded = [
      ".cm-lit",
      ".score-explanation",
      ".setup-numbers",
      ".cm-lit",
      ".cm-never-ran",
      ".sandbox-robot",
    ];
    for (const [tab, selector] of loaded.entries()) {
      await page.getByRole("tab").nth(tab).click();
      await panel(page).locator(selector).first().waitFor();
      await assertAccessible(page);
    }
  }, { colorScheme });
}

browserTest("a typed number goes to the robot that it was typed for", async (test) => {
  const { page } = test;
  await openBattle(test, HUNT);
  await openTab(page, "Sandbox");
  const press = async (x, y) => boardOf(page).click(await cellOn(boardOf(page), x, y));
  const energy = page.getByRole("textbox", { name: "Energy" });
  await press(2, 2);
  await energy.fill("7");
  await press(5, 2);
  await expectPlaced(page, ["0 2 2 E 7", "1 5 2 E 30"]);

  await energy.fill("7000");
  await press(2, 2);
  await eventually(async () => assert.equal(await energy.inputValue(), "7"));
  await expectPlaced(page, ["0 2 2 E 7", "1 5 2 E 30"]);
});
