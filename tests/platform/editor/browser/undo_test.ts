// Undo takes back only what was done in its own tab.
import assert from "node:assert/strict";
import { assertStrip, openHunt } from "../../../features/snakes/browser/support.ts";
import { button } from "../../../features/workshop/browser/support.ts";
import { browserTest, eventually } from "../../../support/browser.ts";

const EXERCISES = "/en/manual/mk61/programs";
const EDITORS = [
  ["AutoWar's editor", "/en/autowar", ".cm-content"],
  ["the calculator's editor", "/en/mk61", ".cm-content"],
  ["an exercise", EXERCISES, ".exercise .cm-content"],
  ["the plain editor", "/en/autowar", ".plain-editor textarea"],
];

const withoutCodeMirror = (context) =>
  context.route(/\/mount[^/]*\.js$/, async (route) => {
    const response = await route.fetch();
    await ((await response.text()).includes("attachShadow")
      ? route.abort()
      : route.fulfill({ response }));
  });

for (const [name, path, selector] of EDITORS) {
  browserTest(`Ctrl+Z in ${name} leaves another tab's edit`, async ({ page, context, open }) => {
    if (selector.includes("plain")) await withoutCodeMirror(context);
    const expectEnd = (tab, end) =>
      eventually(async () => {
        const text = await tab.locator(selector).first().evaluate((one) =>
          one.value ?? one.textContent
        );
        assert.equal(text.slice(-end.length), end);
      });
    const type = async (tab, text) => {
      await tab.locator(selector).first().press("ControlOrMeta+End");
      await tab.keyboard.insertText(text);
    };
    const openEditor = async (tab) => {
      await open(path, tab);
      if (path !== EXERCISES) return;
      await tab.locator(".exercise .example").first().scrollIntoViewIfNeeded();
      await tab.locator(".exercise .example-listing").first().click();
    };
    await openEditor(page);
    await page.locator(selector).first().press("ControlOrMeta+a");
    await page.keyboard.insertText("1");
    const other = await context.newPage();
    await openEditor(other);
    await expectEnd(other, "1");
    await type(other, "2");
    await expectEnd(page, "12");

    await page.locator(selector).first().press("ControlOrMeta+z");
    await type(page, "3");
    await expectEnd(other, "123");
    await page.keyboard.press("ControlOrMeta+z");
    await expectEnd(other, "12");
    await page.keyboard.press("ControlOrMeta+z");
    await type(page, "4");
    await expectEnd(other, "124");
  });
}

browserTest("Ctrl+Z in the card editor leaves another tab's edit", async (test) => {
  const { page, context, open } = test;
  await openHunt(test);
  await button(page, "Delete").click();
  const other = await context.newPage();
  await open("/en/snakes", other);
  await assertStrip(other, ["Card 1, Chase"]);
  await other.locator(".open-snake").getByPlaceholder(/./).fill("Theirs");
  await assertStrip(page, ["Card 1, Theirs"]);
  await page.keyboard.press("Control+z");
  await button(page, "Duplicate").click();
  await eventually(async () =>
    assert.equal(await other.locator(".card-strip-card[aria-label*=Theirs]").count(), 2)
  );
});
