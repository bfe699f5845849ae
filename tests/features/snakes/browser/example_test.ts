import assert from "node:assert/strict";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  eventually,
  PHONE,
} from "../../../support/browser.ts";
import { button } from "../../workshop/browser/support.ts";
import { assertText, cell } from "./support.ts";

/** One card, which sees a tail up to three cells ahead, and a rival with none. */
async function openExample({ page, open }) {
  await open("/en/manual/guide/getting-started");
  const example = page.locator('[data-example="guide/first-snake"]');
  await example.scrollIntoViewIfNeeded();
  await example.getByText("length 3").waitFor();
  return { example, line: example.locator(".move-line") };
}

browserTest("a step lights the deciding card and says why, and nothing moves", async (test) => {
  const { example, line } = await openExample(test);
  await assertText(example.locator(".card-list"), /A tail ahead\s+If there is an enemy tail/);
  const { height } = await example.boundingBox();
  await button(example, "Back to the start").tap();
  await assertText(line, /Card 1 will send it north/);
  assert.equal((await example.boundingBox()).height, height);

  await example.locator(".card-list [data-lit=true]").tap();
  await assertText(line, /Card 1\. Matches facing north/);
  await assertAccessible(test.page);

  await example.getByRole("button", { name: /Dreamer/ }).tap();
  await example.getByText("No cards: this snake crawls at random").waitFor();
  await assertText(line, /It has no cards/);
}, PHONE);

browserTest("an example's card is edited in place, and reset", async (test) => {
  const { example, line } = await openExample(test);
  await example.locator(".card-view").click();
  await assertText(line, /Card 1 will send it north/);
  await assertAccessible(test.page);
  await cell(example, 3, 4).click();
  await assertText(example.locator(".card-sentence"), /one of the 4 marked cells/);
  await button(example, "Switch off").click();
  await assertText(line, /No card matches/);

  await button(example, "Reset").click();
  await assertText(line, /Card 1 will send it north/);
  await eventually(async () => assert.ok(await button(example, "Undo").isDisabled()));
});

browserTest(
  "an exercise is solved with one tap, and its card is there after a reload",
  async ({ page, open }) => {
    await open("/en/manual/snakes/first-snake");
    const exercise = page.locator(".exercise:has(#snakes-first-bite)");
    await button(exercise, "Edit").tap();
    await cell(exercise, 3, 2).tap();
    await button(exercise, "Check").tap();
    await exercise.getByText("✓ Solved").waitFor();

    await page.reload();
    await exercise.scrollIntoViewIfNeeded();
    await assertText(exercise.locator(".example .card-list"), /an enemy tail just ahead/);
  },
  PHONE,
);

for (const lang of ["en", "ru"]) {
  browserTest(
    `the editor's picture has a number for each item of its list, ${lang}`,
    async (test) => {
      const { page, open } = test;
      await open(`/${lang}/manual/snakes/first-snake`);
      const numbers = await page.locator(".editor-picture *").evaluateAll((parts) =>
        parts.flatMap((part) => getComputedStyle(part, "::after").content.match(/\d+/) ?? [])
      );
      const items = await page.locator(".editor-picture + ol > li").all();
      assert.notEqual(items.length, 0);
      assert.deepEqual(numbers, items.map((_, index) => String(index + 1)));
      await assertNoSidewaysScroll(page);
      await assertAccessible(page);
    },
    PHONE,
  );
}
