import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { driverOf } from "../../../support/any_browser.ts";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  eventually,
  PHONE,
} from "../../../support/browser.ts";
import { webkitTest } from "../../../support/webkit.ts";
import { battleLink, button, pathOf } from "../../workshop/browser/support.ts";
import { embedOf } from "../embeds.ts";
import { decodeGif } from "./support.ts";

const LIGHT = { teams: ["31,102,214", "207,74,18"], text: "28,35,41" };
const CROWDED = { game: "autowar", programs: Array(4).fill("F F F F F A LEFT"), ticks: 4000 };

/** The names come before their battle does, so only a tick of its own shows that it is there. */
const PAUSED = { moment: { tick: 17, step: 0 } };
const shownPaused = ({ names }) => new RegExp(`Tick 17\\..* ${names[1]}: \\d`);

async function askForClip({ page, open }, battle) {
  await open(pathOf({ ...battle, ...PAUSED }));
  await page.getByRole("application", { name: shownPaused(battle) }).waitFor();
  await button(page, "Share").click();
  await page.getByRole("dialog").getByText("Clip", { exact: true }).click();
}

async function download(page) {
  const save = page.getByRole("button", { name: /^Download/ });
  await save.waitFor({ timeout: 120_000 });
  const [file] = await Promise.all([page.waitForEvent("download"), save.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

function assertFitsAChat(bytes) {
  const gif = decodeGif(bytes);
  const time = gif.frames.reduce((total, { delay }) => total + delay, 0);
  assert.ok(bytes.length < 2_000_000, `${bytes.length} bytes`);
  assert.ok(time > 7000 && time <= 10_000, `${time} ms`);
  assert.ok(gif.loops && gif.frames.length > 20);
  assert.equal(gif.frames.at(-1).delay, 2000);
  return gif;
}

/** The bar over the board shows the sides' sizes, and only the last frame has the result's banner. */
function assertShowsBattle(bytes, { sizes }) {
  const { width, frames } = assertFitsAChat(bytes);
  const share = ({ pixels }, y, colour) =>
    Array.from(
      { length: width },
      (_, x) => pixels.subarray(4 * (y * width + x), 4 * (y * width + x) + 3).join(),
    )
      .filter((found) => found === colour).length / width;
  const [first, last] = [frames[0], frames.at(-1)];
  assert.deepEqual(LIGHT.teams.map((colour) => share(first, 74, colour)), [0.5, 0.5]);
  assert.ok(Math.abs(share(last, 74, LIGHT.teams[0]) - sizes[0] / (sizes[0] + sizes[1])) < 0.01);
  const banner = frames.findIndex((frame) => share(frame, 458, LIGHT.text) > 0.8);
  assert.equal(banner, frames.length - 1);
  const board = ({ pixels }) => Buffer.from(pixels.subarray(4 * 80 * width, 4 * 400 * width));
  assert.ok(new Set(frames.map((frame) => board(frame).toString("base64"))).size > 20);
}

for (const game of ["autowar", "snakes"]) {
  browserTest(`a clip of ${game} runs from the start to the result`, async (test) => {
    const { embed, end } = embedOf(game, false);
    await askForClip(test, { ...embed.battle, names: ["../<b>One</b>", "Два"] });
    const { name, bytes } = await download(test.page);
    assert.match(name, /^[^/<>]+ Два\.gif$/);
    assertShowsBattle(bytes, end);
    assert.ok(await test.page.locator(".clip-preview img").evaluate((img) => img.naturalWidth));
    await assertNoSidewaysScroll(test.page);
    await assertAccessible(test.page);
  }, PHONE);
}

browserTest(
  "a crowded clip can be cancelled, stays small, and goes to the share sheet",
  async (test) => {
    const { page } = test;
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = ({ files: [{ type, size }] }) =>
        Promise.resolve(globalThis.sent = { type, size });
    });
    const clipWorkers = () =>
      page.workers().filter((worker) => worker.url().includes("clip_worker"));
    // The worker's script is held back, so that Cancel cannot come too late.
    const held = Promise.withResolvers();
    await test.context.route(/clip_worker/, held.resolve, { times: 1 });
    await askForClip(test, battleLink(CROWDED, 0));
    const script = await held.promise;
    await button(page, "Cancel").click();
    await script.continue().catch(() => {});
    await button(page, "Make the clip").waitFor();
    assert.equal(await page.locator(".clip-preview").count(), 0);

    await button(page, "Make the clip").click();
    const { bytes } = await download(page);
    const { frames } = assertFitsAChat(bytes);
    assert.ok(frames.slice(1, -1).some(({ delay }) => delay > 100), "no frame was left out");
    await eventually(() => assert.equal(clipWorkers().length, 0));
    await button(page, "Send to…").click();
    assert.deepEqual(await page.evaluate(() => sent), { type: "image/gif", size: bytes.length });
  },
);

browserTest("a clip whose worker does not load says so, and can be tried again", async (test) => {
  await test.context.route(/clip_worker/, (route) => route.abort(), { times: 1 });
  await askForClip(test, embedOf("snakes", false).embed.battle);
  await test.page.getByText("The clip could not be made").waitFor();
  await button(test.page, "Make the clip").click();
  assertFitsAChat((await download(test.page)).bytes);
});

webkitTest("makes a clip of each game", async ({ page, site }) => {
  const { open, click, expect } = driverOf(page, site.url);
  for (const game of ["autowar", "snakes"]) {
    const { embed, end } = embedOf(game, false);
    await open(pathOf({ ...embed.battle, ...PAUSED }));
    await expect(".board canvas", "aria-label", shownPaused(embed.battle));
    await click(".share-button");
    await click(".dialog .segmented label:nth-child(3)");
    await expect(".clip-preview img", "alt", /clip/);
    const url = await page.evaluate(() => document.querySelector(".clip-preview img").src);
    assertShowsBattle(Uint8Array.fromBase64(url.split(",")[1]), end);
  }
});
