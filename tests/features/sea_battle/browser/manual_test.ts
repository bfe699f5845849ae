import assert from "node:assert/strict";
import { disassemble, printHex } from "../../../../engine/mk61/listing/disassemble.ts";
import {
  ownProgram,
  publishedProgram,
  publishedTable,
} from "../../../engine/mk61/sea_battle/support.ts";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  PHONE,
} from "../../../support/browser.ts";
import { HAS_SHARED, NEEDS_SHARED } from "../../../support/shared.ts";
import { button } from "../../workshop/browser/support.ts";

const PAGE = "/en/manual/mk61/published-program";

async function paste(page, text) {
  await page.getByLabel("The published listing").fill(text);
  await button(page, "Use this listing").click();
}

/** Every step on the page, as "76 3E", in the order of the program. */
async function shownSteps(page) {
  await page.locator(".sea-steps a").first().waitFor({ state: "detached" });
  return (await page.locator(".sea-steps li").allTextContents()).sort();
}

const publishedSteps = () =>
  disassemble(publishedProgram(), "russian").map((word, step) =>
    `${step < 100 ? String(step).padStart(2, "0") : `A${step - 100}`} ${word}`
  );

browserTest("a wrong paste is explained, and stays in the box", async ({ page, open }) => {
  await open(PAGE);
  const wrong = [
    ["1\nфыва", "cannot be read as a listing. Line 2: “фыва”"],
    ["https://example.org/game.m61", "There is no program in this text"],
    [printHex({ program: ownProgram() }), "it has 105 steps, and should have 102"],
    [printHex({ program: ownProgram().slice(0, 102) }), "at least one step is different"],
  ];
  for (const [text, message] of wrong) {
    await paste(page, text);
    await page.getByRole("alert").getByText(message).waitFor();
    assert.equal(await page.getByLabel("The published listing").inputValue(), text);
  }
  assert.equal(await page.locator(".sea-steps li").count(), 0);
  await page.locator('[data-routine="divide"]').getByText("Steps 76 to 88").waitFor();
  await assertAccessible(page);
});

browserTest(
  `a copy pasted in the manual shows every step once, and plays${NEEDS_SHARED}`,
  async ({ page, open }) => {
    await open(PAGE);
    await paste(page, publishedTable());
    assert.deepEqual(await shownSteps(page), publishedSteps());
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
    await page.getByRole("link", { name: "Play against it" }).click();
    await page.getByRole("tab", { name: "Program" }).click();
    await page.getByText("Your copy of the program").waitFor();
  },
  { ...PHONE, ignore: !HAS_SHARED },
);

browserTest(
  `a copy pasted into the game shows in the manual${NEEDS_SHARED}`,
  async ({ page, open }) => {
    await open("/en/sea-battle?published");
    await page.getByRole("tab", { name: "Program" }).click();
    await paste(page, publishedTable());
    await page.getByText("Your copy of the program").waitFor();
    await open(PAGE);
    assert.deepEqual(await shownSteps(page), publishedSteps());
  },
  { ignore: !HAS_SHARED },
);
