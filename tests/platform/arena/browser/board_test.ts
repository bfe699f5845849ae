import assert from "node:assert/strict";
import { expectPainted } from "../../../support/board_pixels.ts";
import { browserTest, eventually, PHONE } from "../../../support/browser.ts";

const LEVEL = "/en/play/autowar/first-move";

const cornerOf = (page) =>
  page.locator(".board canvas").evaluate((canvas) => {
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, 1, 1).data[0];
  });

browserTest("a board is painted once its worker can be loaded", async ({ page, context, open }) => {
  let refused = 0;
  let isOffline = true;
  await context.route(/board_worker/, (route) => {
    if (!isOffline) return route.continue();
    refused++;
    return route.abort();
  });
  await open(LEVEL);
  await eventually(() => assert.ok(refused > 1));
  assert.equal(await page.locator(".board[style]").count(), 0);
  const notice = page.getByText("The field has not loaded yet");
  await notice.waitFor();
  isOffline = false;
  await expectPainted(page);
  assert.equal(await notice.isVisible(), false);
}, PHONE);

browserTest("a worker that fails while its game is not shown is started again", async (test) => {
  const { page, context } = test;
  const asked = Promise.withResolvers();
  await context.route(/snakes_board_worker/, asked.resolve, { times: 1 });
  await test.open("/en");
  await page.getByText("Snakes", { exact: true }).click();
  const request = await asked.promise;
  await page.getByText("Robots", { exact: true }).click();
  await page.getByRole("application", { name: /Caller/ }).waitFor();
  await request.abort();
  await expectPainted(page);
  await page.getByText("Snakes", { exact: true }).click();
  await page.getByRole("application", { name: /Chaser/ }).waitFor();
  await expectPainted(page);
}, PHONE);

browserTest("a board at rest follows the theme and the window's size", async ({ page, open }) => {
  await open(LEVEL);
  await expectPainted(page);
  assert.ok(await cornerOf(page) > 128);
  await page.locator("[data-switch-theme]").click();
  await eventually(async () => assert.ok(await cornerOf(page) < 128));

  const canvas = page.locator(".board canvas");
  const before = (await canvas.boundingBox()).width;
  await page.setViewportSize({ width: 900, height: 500 });
  await eventually(async () => {
    const { width } = await canvas.boundingBox();
    assert.ok(width < before);
    assert.equal(await canvas.evaluate((canvas) => canvas.width), width);
  });
});

browserTest("the home page's board is painted through quick changes of game", async (test) => {
  const { page } = test;
  await test.open("/en");
  for (const game of ["Snakes", "Robots", "Snakes", "Robots", "Snakes"]) {
    await page.getByText(game, { exact: true }).click();
  }
  await page.getByRole("application", { name: /Chaser/ }).waitFor();
  await expectPainted(page);
  assert.equal(page.workers().length, 3, "the engine's, and one for each game's board");
}, PHONE);
