// The manual's AutoWar examples, and what its chapter on debugging tells the reader to do.
import assert from "node:assert/strict";
import { assertAccessible, browserTest } from "../../../support/browser.ts";
import { button } from "../../workshop/browser/support.ts";
import { cellOn, expectLit, expectText, fact } from "./support.ts";

const CHAPTER = "/en/manual/guide/debugging";

async function exampleOn(page, id) {
  const example = page.locator(`[data-example="guide/${id}"]`);
  await example.scrollIntoViewIfNeeded();
  await example.getByText("1 robot").first().waitFor();
  return example;
}

browserTest("an example lights the command and says what was done", async ({ page, open }) => {
  await open(CHAPTER);
  const example = await exampleOn(page, "turns-away");
  for (let tick = 0; tick < 5; tick++) await button(example, "One tick forward").click();
  await expectLit(example, "RIGHT");
  const latest = example.locator(".trace tbody tr").first();
  await expectText(latest, "5 FORWARD.bump blocked by an enemy, so jumped to bump 20 −1");
  await button(example, "One command forward").click();
  await expectText(latest, "6 RIGHT turned right; nobody ahead 10");
  await expectText(fact(example, "Time left"), "10 of 20");
  await assertAccessible(page);

  const board = example.locator("canvas");
  await board.click(await cellOn(board, 5, 4));
  await expectLit(example, "PAUSE");
  await example.getByRole("button", { name: /^Hunter/ }).click();
  await expectLit(example, "IFENEMY.bite");
});

browserTest("an example is edited in place, and plays the change", async ({ page, open }) => {
  await open(CHAPTER);
  const example = await exampleOn(page, "turns-away");
  await button(example, "Edit").click();
  await example.locator(".cm-focused").waitFor();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("F F A A A");
  await example.getByText("Hunter wins").waitFor();
});

browserTest("an example stops at a breakpoint, and says so", async ({ page, open }) => {
  await open(CHAPTER);
  const example = await exampleOn(page, "looks-first");
  await example.locator(".example-listing").click();
  await example.locator(".cm-lineNumbers").getByText("4", { exact: true }).click();
  await button(example, "Play").click();
  await expectText(example.locator(".step-bar-status"), /robot 0 reaches ATTACK.walk on line 4/);
  await expectLit(example, "ATTACK.walk");
});

browserTest("the chapter lists every shortcut of both workshops", async ({ page, open }) => {
  for (const game of ["autowar", "snakes"]) {
    await open(CHAPTER);
    const tables = `:is(#keys-both, #keys-${game}) + * kbd`;
    const inManual = await page.locator(tables).allTextContents();
    await open(`/en/${game}`);
    await button(page, "Keyboard shortcuts").click();
    await page.locator(".keys-list").waitFor();
    const bound = await page.locator(".keys-list dt").allTextContents();
    assert.deepEqual(inManual.map((keys) => keys.replace("+", "")).sort(), bound.sort(), game);
  }
});
