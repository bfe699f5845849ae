// `deno task endurance [MINUTES]`: battles, seeks and tournaments in one tab, watching its memory.
// Puppeteer, because Playwright cannot reach a worker's heap.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { serveSite } from "../../../site/static_server.ts";
import { DIST } from "../../support/built_pages.ts";
import { launchOptions } from "../../support/chromium.ts";

const MINUTES = Number(Deno.args[0] ?? 30);
const SAMPLES = 10;
/** Compiled code goes on growing a little, long after the data has settled. */
const ALLOWED = { megabytes: 2, nodes: 500, listeners: 100, workers: 0 };

const site = await serveSite(DIST, 0);
const { executablePath, args } = launchOptions();
const browser = await puppeteer.launch({ executablePath, args: [...args, "--no-sandbox"] });
const page = await browser.newPage();
await page.setViewport({ width: 1280, height: 800 });
page.setDefaultTimeout(120_000);

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const click = (selector) => page.locator(selector).click();

async function playContest(button) {
  const label = await page.$eval(button, (element) => element.textContent);
  await click(button);
  await pause(300);
  await page.waitForSelector(`${button}::-p-text(${label})`);
}

async function battle(cycle, inspect) {
  await click("[role=tab]:nth-child(2)");
  if (cycle % 5 === 0) await playContest(".quick-match .primary");
  await page.keyboard.press("n");
  await pause(700);
  const { x, y, width } = await (await page.$(".scrubber-track")).boundingBox();
  for (const share of [0.9, 0.2, 0.6, 0.4]) await page.mouse.click(x + width * share, y + 30);
  for (const key of [inspect, "Period", "Period", "Comma", "ArrowLeft", "End"]) {
    await page.keyboard.press(key);
    await pause(100);
  }
}

/** Under a new seed, or the stored matches would leave nothing to play. */
async function tournament() {
  await page.$eval(".contest-numbers > button", (dice) => dice.click());
  await pause(300);
  await playContest(".contest-settings .button.primary");
}

async function weigh() {
  const session = await page.createCDPSession();
  let bytes = 0;
  for (const client of [session, ...page.workers().map((worker) => worker.client)]) {
    await client.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await client.send("Runtime.getHeapUsage");
    bytes += usedSize + backingStorageSize;
  }
  const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
  await session.detach();
  return { megabytes: +(bytes / 1e6).toFixed(1), nodes, listeners, workers: page.workers().length };
}

/** Going to another page would free everything, so each activity is judged on its own. */
async function endure(path, act) {
  await page.goto(site.url + path);
  await page.waitForSelector("[data-awake]");
  await pause(3000);
  const samples = [];
  let cycles = 0;
  while (samples.length < SAMPLES) {
    const until = Date.now() + MINUTES * 60_000 / 3 / SAMPLES;
    while (Date.now() < until) await act(cycles++);
    await pause(1000);
    samples.push(await weigh());
  }
  console.log(`${path}: ${cycles} cycles`);
  for (const [kind, allowed] of Object.entries(ALLOWED)) {
    const series = samples.map((sample) => sample[kind]);
    console.log(`  ${kind}: ${series.join(" ")}`);
    // A leak lifts the floor, which the size of one battle or another does not.
    const growth = Math.min(...series.slice(-3)) - Math.min(...series.slice(2, 5));
    assert.ok(growth <= allowed, `${kind} grew by ${growth}`);
  }
}

try {
  await endure("en/autowar", (cycle) => battle(cycle, "r"));
  await endure("en/snakes", (cycle) => battle(cycle, "w"));
  await endure("en/snakes/tournament#hill=snakes/duel", tournament);
} finally {
  await browser.close();
  await site.close();
}
