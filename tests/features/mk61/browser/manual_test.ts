import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  eventually,
  PHONE,
} from "../../../support/browser.ts";
import { button } from "../../workshop/browser/support.ts";
import { expectDisplay } from "./support.ts";

const SLUGS = readdirSync(new URL("../../../../content/manual/en/mk61", import.meta.url))
  .map((file) => file.replace(/^\d+-|\.mdx$/g, ""));

const example = (page, key) => page.locator(`[data-example="mk61/${key}"]`);

const shows = (figure, text) => figure.getByRole("img", { name: `Display: ${text}` }).waitFor();

async function retype(page, figure, text) {
  await figure.locator(".cm-content").first().click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText(text);
}

browserTest("an example of keys steps, plays, takes more keys and resets", async (test) => {
  const { page, open } = test;
  await open("/en/manual/mk61/primer");
  const sum = example(page, "first-sum");
  await button(sum, "Forward").click();
  await shows(sum, "12.");
  await button(sum, "Forward").click();
  await sum.getByText("Copies X into Y").waitFor();
  await button(sum, "Play").click();
  await shows(sum, "17.");

  await button(sum, "Edit").click();
  for (const key of ["1", "0", "*"]) await sum.locator(`[data-key="${key}"]`).click();
  await shows(sum, "170.");
  await sum.locator("textarea").click();
  await retype(page, sum, "2 banana");
  await sum.getByText("No key is called “banana”").waitFor();
  await button(sum, "Reset").click();
  await shows(sum, "0.");
  await eventually(async () =>
    assert.deepEqual(await sum.locator("samp").allTextContents(), ["12.", "5.", "17."])
  );

  await button(example(page, "registers"), "Forward").click();
  await shows(example(page, "registers"), "7.");
  assert.equal(page.workers().length, 1);
});

browserTest("a typo goes to the workshop, and is pointed out on the way back", async (test) => {
  const { page, open } = test;
  await open("/en/manual/mk61/programs");
  const figure = example(page, "listing");
  await button(figure, "Edit").click();
  await retype(page, figure, "banana");
  await button(figure, "Open in the workshop").click();
  await page.waitForURL(/\/en\/mk61/);
  await page.locator(".code-editor-text").getByText("banana").first().waitFor();
  await page.goBack();
  await figure.scrollIntoViewIfNeeded();
  await figure.getByText("There is a mistake in “Listing”").waitFor();
});

browserTest("an edited listing answers at once, and opens in the workshop", async (test) => {
  const { page, open } = test;
  await open("/en/manual/mk61/programs");
  const figure = example(page, "listing");
  await button(figure, "Edit").click();
  await retype(page, figure, "stay: GTO stay");
  await figure.getByText("The program did not stop.").waitFor();
  await retype(page, figure, "4 2 R/S");
  await shows(figure, "42.");
  await button(figure, "Open in the workshop").click();
  await page.getByText("3 of 105 steps").waitFor();
  await button(page, "Run from 00").click();
  await expectDisplay(page, "42.");
});

browserTest("an exercise names the wrong answer, and remembers being solved", async (test) => {
  const { page, open } = test;
  await open("/en/manual/mk61/programs");
  const exercise = page.locator(".exercise", { has: page.locator("#mk61-greater") });
  await button(exercise, "Edit").click();
  await exercise.locator(".cm-content").fill("Кmax С/П");
  await button(exercise, "Check").click();
  await exercise.getByText("Trials passed: 2 of 4.").waitFor();
  await exercise.getByText("should be 5").waitFor();
  await exercise.getByText("A solution").click();
  await button(exercise, "Try it").click();
  await button(exercise, "Check").click();
  await exercise.getByText("✓ Solved").waitFor();
  await assertAccessible(page);

  await page.reload();
  await exercise.scrollIntoViewIfNeeded();
  await exercise.getByText("✓ Solved").waitFor();
  await exercise.getByText("Steps: 10 of 15").waitFor();
});

browserTest("the keys, their answers and the listings read without script", async (test) => {
  const { page, origin } = test;
  await page.goto(`${origin}/ru/manual/mk61/programs`);
  const text = await example(page, "loop").innerText();
  assert.match(text, /FL0 next[^]*10 В\/О С\/П\s+3628800\./);
}, { javaScriptEnabled: false });

browserTest("the cheat sheet prints on one page", async ({ page, open }) => {
  for (const lang of ["en", "ru"]) {
    await open(`/${lang}/manual/mk61/cheat-sheet`);
    const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1);
  }
});

browserTest("every page fits a phone", async ({ page, open }) => {
  for (const slug of SLUGS) {
    await open(`/ru/manual/mk61/${slug}`);
    await assertNoSidewaysScroll(page);
  }
}, PHONE);
