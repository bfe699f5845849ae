import assert from "node:assert/strict";
import { runScenario, unwrap } from "../../../../engine/mod.ts";
import { browserTest, eventually, PHONE } from "../../../support/browser.ts";
import { HAS_SHARED, NEEDS_SHARED, sharedText } from "../../../support/shared.ts";
import { BITER, button, expectPast, expectTick, sizesOn } from "../../workshop/browser/support.ts";
import {
  editorOf,
  expectText,
  HUNT,
  openBattle,
  openTab,
  panel,
  paste,
  pathTo,
  sharedBattle,
} from "./support.ts";

const problems = (page) => panel(page).locator(".problem-list");
const expectSizes = (page, sizes) =>
  eventually(async () => assert.deepEqual(await sizesOn(page), sizes));

browserTest("the page opens on a running battle and a bot to edit", async ({ page, open }) => {
  await open("/en/autowar");
  await expectPast(page, 2);
  const editor = await editorOf(page);
  for (const kind of ["command", "label", "definition", "comment"]) {
    await editor.locator(`.cm-${kind}`).first().waitFor();
  }
});

browserTest(
  `the published sample, pasted as it is, fights as the engine says${NEEDS_SHARED}`,
  async ({ page, open }) => {
    const sample = sharedText("autowar/published-sample.txt");
    await open("/en/autowar");
    await expectPast(page, 0);
    await paste(page, sample);
    await expectText(problems(page).locator("summary"), "16 problems");
    await page.keyboard.press("Escape");
    await page.keyboard.press("End");
    await page.locator(".outcome-words").waitFor();

    let scenario;
    await eventually(async () => {
      ({ scenario } = await sharedBattle(page));
      assert.equal(scenario.programs[0], sample.replace(/\r/g, ""));
    });
    await expectSizes(page, unwrap(runScenario(scenario)).teams.map(({ robots }) => robots));
  },
  { ignore: !HAS_SHARED },
);

browserTest("warnings are fixed together, and undone together", async ({ page, open }) => {
  const wrapped = "F * первая\nстрока\nL * вторая\nстрока\n";
  await open("/en/autowar");
  await paste(page, wrapped);
  await button(page, "Fix all").click();
  await expectText(await editorOf(page), "F * первая * строка L * вторая * строка");
  await expectText(problems(page), "");
  await page.keyboard.press("ControlOrMeta+z");
  await expectText(await editorOf(page), wrapped);

  await paste(page, `KEFT FLF ${wrapped}`);
  await button(page, "Fix 2").click();
  await expectText(await editorOf(page), "KEFT FLF F * первая * строка L * вторая * строка");
});

browserTest("a mistake keeps the text and the battle, and has a quick fix", async (test) => {
  const { page } = test;
  await openBattle(test, HUNT, { tick: 4 });
  await paste(page, "F.enemi1\nenemy1: P");
  await expectText(problems(page), /Error, line 1\. .*Did you mean “enemy1”\?/);
  await page.getByText("“Hunter” is still fighting").waitFor();
  assert.equal((await sharedBattle(page)).scenario.programs[0], BITER);

  await button(page, "Change to “enemy1”").click();
  await expectText(await editorOf(page), "F.enemy1 enemy1: P");
  await expectText(problems(page), "");
});

browserTest("an edit replays the battle to the same tick", async (test) => {
  const { page } = test;
  await openBattle(test, HUNT, { tick: 3 });
  await expectSizes(page, [2, 1]);
  await paste(page, `LEFT\n${BITER}`);
  await expectSizes(page, [1, 1]);
  await expectTick(page, 3);
  await page.keyboard.press("ControlOrMeta+z");
  await expectSizes(page, [2, 1]);
  await expectTick(page, 3);
});

browserTest("commands and labels are completed", async (test) => {
  const { page } = test;
  await openBattle(test, HUNT);
  const editor = await editorOf(page);
  await editor.press("ControlOrMeta+End");
  for (const [typed, offered] of [["tra", "TRANSFER"], ["5.bi", "bite"]]) {
    await page.keyboard.type(typed);
    const option = page.getByRole("option", { name: offered, selected: true });
    await option.waitFor();
    await option.click();
  }
  await expectText(editor.locator(".cm-line").last(), "TRANSFER5.bite");
});

browserTest("a command tells its cost, and leads to its label", async (test) => {
  const { page } = test;
  await openBattle(test, HUNT);
  const editor = await editorOf(page);
  await editor.getByText("F", { exact: true }).hover();
  await expectText(page.locator(".cm-help"), /^FORWARD .*Time: 1 tick\. Energy: \+2, or −1/);

  await editor.getByText("I", { exact: true }).click();
  await expectText(page.locator(".cursor-hint"), /^IFENEMY .*Time: ¼ tick/);
  await page.keyboard.press("F12");
  await expectText(editor.locator(".cm-activeLine"), /^bite:/);
  await editor.getByText("A", { exact: true }).click({ modifiers: ["ControlOrMeta"] });
  await expectText(editor.locator(".cm-activeLine"), /^walk:/);
});

browserTest("Undo never brings one bot's text into another", async ({ page, open, origin }) => {
  await open("/en/autowar");
  await paste(page, "PAUSE");
  await page.goto(origin + pathTo(HUNT));
  const editor = await editorOf(page);
  await expectText(editor, BITER);
  await editor.press("ControlOrMeta+z");
  await editor.press("ControlOrMeta+End");
  await page.keyboard.type("L");
  await expectText(editor, `${BITER}L`);
});

browserTest("a long program is coloured to its end, and no key is lost", async ({ page, open }) => {
  const text = Array.from({ length: 2000 }, (_, line) => `at${line}: FORWARD.at0 RIGHT`).join("\n");
  await open("/en/autowar");
  await paste(page, text);
  await page.keyboard.press("Control+End");
  await page.keyboard.type(" X=7 G.at1999");
  await page.locator(".cm-line:last-child .cm-label", { hasText: "at1999" }).waitFor();
  await page.keyboard.type(" * end");
  await page.reload();
  await (await editorOf(page)).click();
  await page.keyboard.press("Control+End");
  await page.getByText("at1999: FORWARD.at0 RIGHT X=7 G.at1999 * end").waitFor();
});

browserTest("a tap acts on the letters just typed in a long program", async ({ page, open }) => {
  await open("/en/autowar");
  await paste(page, `${"* a comment\n".repeat(2000)}F`);
  await page.keyboard.press("Control+End");
  const last = page.locator(".cm-line").last();
  const again = page.locator(".repeat-key");
  await again.getByText("F", { exact: true }).waitFor();
  const { x, y, width, height } = await again.boundingBox();
  await page.keyboard.type(" L");
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expectText(last, "F L L L");
}, PHONE);

browserTest("a tapped command's help is shown once", async ({ page, open }) => {
  await open("/en/autowar");
  await openTab(page, "Debugger");
  await page.locator(".debugger .cm-command").first().tap();
  await page.locator(".debugger .cursor-hint b").waitFor();
  // Longer than a tooltip waits.
  await page.waitForTimeout(1000);
  assert.equal(await page.locator(".cm-help").count(), 0);
}, PHONE);
