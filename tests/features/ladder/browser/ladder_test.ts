import assert from "node:assert/strict";
import { browserTest, LANDSCAPE } from "../../../support/browser.ts";
import { button } from "../../workshop/browser/support.ts";
import { assertTidy, linkTo, replaceWithPasted } from "./support.ts";

browserTest("rungs open one at a time, and progress is saved", async ({ page, open }) => {
  await open("/en/snakes/ladder");
  await button(page, "Fight").press("Enter");
  await page.getByText(/^1 of \d+ beaten/).waitFor();
  await assertTidy(page);

  await replaceWithPasted(page, 0, linkTo("snakes", "Idle", ""));
  await button(page, "Fight").click();
  await page.getByText("holds on").first().waitFor();
  await button(page, "Watch the worst loss").waitFor();
  await open("/ru/snakes/ladder");
  await page.getByText(/^Пройдено 1 из/).waitFor();
  assert.equal(await button(page, "В бой").count(), 1);
}, LANDSCAPE);

browserTest("the benchmark places a bot, and opens no rung", async ({ page, open }) => {
  await open("/en/snakes/ladder");
  await button(page, "Measure my bot").click();
  await page.getByText(/Its place is between \w+ and/).waitFor();
  assert.equal(
    await page.locator(".ladder-duel").count(),
    await page.locator(".ladder-rung").count(),
  );
  await page.getByText(/^0 of \d+ beaten/).waitFor();
  await assertTidy(page);
}, { colorScheme: "dark" });

browserTest("a climber has 100 commands unless the cap is lifted", async ({ page, open }) => {
  await open("/en/autowar/ladder");
  await replaceWithPasted(page, 0, "F ".repeat(101));
  await page.getByText("Its size is 101, and the limit is 100.").waitFor();
  assert.ok(await button(page, "Fight").isDisabled());
  await page.getByLabel("Limit the commands").uncheck();
  await button(page, "Fight").click({ trial: true });
});
