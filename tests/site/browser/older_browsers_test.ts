// Chromium dressed down: as our oldest browsers, and as one older still.
import assert from "node:assert/strict";
import { downloadedBackup } from "../../features/library/browser/support.ts";
import { driverOf, editEachGame, playEachGame } from "../../support/any_browser.ts";
import { assertAccessible, browserTest, PHONE } from "../../support/browser.ts";
import { scriptToRemoveNewerFeatures } from "../../support/newer_features.ts";

const rewrite = (context, files, change) =>
  context.route(files, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: change(await response.text()) });
  });

browserTest("each game plays without what our oldest browsers lack", async (test) => {
  const { page, context, origin, open } = test;
  const removal = scriptToRemoveNewerFeatures();
  await context.addInitScript(removal);
  await rewrite(context, "**/assets/*worker*.js", (code) => removal + code);
  const driver = driverOf(page, `${origin}/`);
  await editEachGame(driver);
  await playEachGame(driver, 1);
  for (const scope of [page, ...page.workers()]) {
    assert.equal(await scope.evaluate(() => typeof Map.groupBy), "undefined");
  }
  await open("/en/library");
  assert.equal((await downloadedBackup(page)).programs.length, 3);
});

browserTest("an older browser is told so, and can read the manual", async (test) => {
  const { page, context, origin, open } = test;
  await open("/en/autowar");
  assert.equal(await page.locator(".old-browser").isVisible(), false);

  await rewrite(
    context,
    "**/assets/client-*",
    (code) => code.replace(/\(height: ?1lh\)/g, "(height:1unknown)"),
  );
  await page.goto(`${origin}/ru/autowar`);
  await page.getByText("слишком старый").waitFor();
  await page.locator(".old-browser a").click();
  await page.waitForURL(/manual$/);
  await page.goto(`${origin}/en/manual/autowar/field`);
  await page.getByText("you need iOS or Safari 16.4, Chrome 111").waitFor();
  assert.ok(await page.locator(".example-listing").first().isVisible());
  assert.equal(await page.locator(".example button:visible, [data-awake]").count(), 0);
  await assertAccessible(page);
}, PHONE);

browserTest("a browser is not taken for an old one while its styles are missing", async (test) => {
  await test.context.route("**/*.css", (route) => route.abort());
  await test.open("/en/library");
  await test.page.getByText("Nothing here yet").waitFor();
});
