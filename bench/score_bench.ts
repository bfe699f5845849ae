// From the last key to the live score, in headless Chromium, while the board plays. These are
// wall-clock times, so they need an idle machine. For one core: taskset -c 0 deno task bench score
import type { Browser, Locator, Page } from "playwright-core";
import { AUTOWAR_BOTS } from "../content/hills/autowar/built_ins.ts";
import { encodeLink } from "../engine/mod.ts";
import { launchBrowser, withBuiltSite } from "./built_site.ts";
import { median } from "./measure.ts";

const EDITS = 7;
const KEY_GAP = 150;
const PAIRINGS = [
  ["biter", "caller", 20],
  ["relay", "champion", 20],
  ["relay", "champion", 40],
] as const;

interface Timing {
  first: number;
  all: number;
  rounds: number;
  /** 0 if there was none of 50 ms, below which the browser reports none. */
  longestTask: number;
  framesPerSecond: number;
}

/** Runs in the page, from before the first key until the score is done. */
async function watchScore(keys: number): Promise<Timing> {
  const bar = document.querySelector<HTMLElement>(".score-bar")!;
  const timing = { first: 0, all: 0, rounds: 0, longestTask: 0, framesPerSecond: 0 };
  const tasks = new PerformanceObserver((list) => {
    timing.longestTask = Math.max(
      timing.longestTask,
      ...list.getEntries().map((task) => task.duration),
    );
  });
  tasks.observe({ type: "longtask" });
  const listener = new AbortController();
  let [lastKey, before] = [0, bar.textContent];
  addEventListener("keydown", ({ timeStamp }) => {
    keys--;
    [lastKey, before] = [timeStamp, bar.textContent];
  }, { capture: true, signal: listener.signal });

  const start = performance.now();
  let [frames, hasStarted] = [0, false];
  for (; !timing.all; frames++) {
    await new Promise(requestAnimationFrame);
    if (keys > 0) continue;
    const isPlaying = bar.dataset.state === "playing";
    hasStarted ||= isPlaying;
    const elapsed = performance.now() - lastKey;
    if (hasStarted && (!isPlaying || bar.textContent !== before)) timing.first ||= elapsed;
    if (hasStarted && !isPlaying) timing.all = elapsed;
  }
  tasks.disconnect();
  listener.abort();
  timing.framesPerSecond = 1000 * frames / (performance.now() - start);
  timing.rounds = Number(/ of (\d+)/.exec(bar.textContent!)?.[1] ?? 0);
  return timing;
}

/** Adds two commands that are never reached, so that every edit costs the same to score. */
async function edit(page: Page): Promise<Timing> {
  const keys = " L R";
  const watcher = await page.evaluateHandle(`({ done: (${watchScore})(${keys.length}) })`);
  await page.keyboard.type(keys, { delay: KEY_GAP });
  return await watcher.evaluate((watcher) => (watcher as { done: Promise<Timing> }).done);
}

function control(page: Page, name: string): Locator {
  return page.locator(".play-controls").getByRole("button", { name, exact: true });
}

async function playFromStart(page: Page): Promise<void> {
  await page.locator(".scrubber-track").press("Home");
  await control(page, "Play").click();
}

async function report(
  browser: Browser,
  url: string,
  pairing: typeof PAIRINGS[number],
): Promise<void> {
  const [bot, rival, size] = pairing;
  const names = [bot, rival];
  const programs = names.map((id) => AUTOWAR_BOTS.find((bot) => bot.id === id)!.text.en);
  const link = encodeLink({
    kind: "battle",
    scenario: { game: "autowar", programs, ...{ size, seed: 1 } },
    names,
    moment: { tick: 0, step: 0 },
    selected: null,
  });
  await using page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    serviceWorkers: "block",
  });
  await page.goto(`${url}en/autowar#${link}`);
  await page.locator(".score-bar[data-state=done]").waitFor();
  const timings: Timing[] = [];
  while (timings.length < EDITS) {
    await playFromStart(page);
    await page.locator(".cm-content").press("ControlOrMeta+End");
    await page.waitForTimeout(500);
    timings.push(await edit(page));
    if (!await control(page, "Pause").isVisible()) throw new Error("The board was not playing.");
  }
  const all = (name: keyof Timing): number[] => timings.map((timing) => Math.round(timing[name]));
  const range = (name: keyof Timing): string =>
    `${median(all(name))} ms (worst ${Math.max(...all(name))})`;
  console.log(`  ${bot} against ${rival}, ${size}×${size}`);
  console.log(
    `    first figure ${range("first")}, ${median(all("rounds"))} rounds ${range("all")}`,
  );
  console.log(
    `    longest task ${Math.max(...all("longestTask")) || "under 50"} ms, ` +
      `${median(all("framesPerSecond"))} frames a second`,
  );
}

await withBuiltSite(async (url) => {
  await using browser = await launchBrowser();
  console.log(`The live score, from the last key: medians of ${EDITS} edits at 360×640`);
  for (const pairing of PAIRINGS) await report(browser, url, pairing);
});
