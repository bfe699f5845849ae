// Contests on the site's pages, in headless Chromium: two workers against one. These are wall-clock
// times, so they need an idle machine with at least two cores.
import type { Browser } from "playwright-core";
import { launchBrowser, withBuiltSite } from "./built_site.ts";
import { compareWorkers, type Run } from "./worker_scaling.ts";

interface PageJob {
  path: string;
  field: RegExp;
  value: number;
  button: string;
}

const JOBS: Record<string, PageJob> = {
  "Snake match": { path: "match", field: /^Rounds/, value: 300_000, button: "Play the match" },
  "Snake tournament": {
    path: "tournament",
    field: /^Rounds/,
    value: 9000,
    button: "Play the tournament",
  },
  "Snake training": { path: "trainer", field: /^Generations/, value: 50, button: "Start training" },
};

/** Playwright makes a browser the leader of its own group of processes. */
async function processGroupOf(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return -processInfo.find(({ type }) => type === "browser")!.id;
}

async function begin(url: string, job: PageJob, workers: number): Promise<Run> {
  const browser = await launchBrowser();
  const processId = await processGroupOf(browser);
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
    // The trainer's demo battle then stands still. Without a GPU, drawing it takes half a core.
    reducedMotion: "reduce",
  });
  page.setDefaultTimeout(0);
  await page.addInitScript((value) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value });
  }, workers);
  await page.goto(`${url}en/snakes/${job.path}`);
  await page.waitForSelector("[data-awake]");
  const field = page.getByLabel(job.field).first();
  await field.fill(String(job.value));
  await field.blur();

  await page.getByRole("button", { name: job.button }).click();
  await page.waitForSelector("progress");
  const finished = page.waitForFunction(() => !document.querySelector("progress"), null, {
    polling: 100,
  });
  finished.then(() => browser.close());
  return { processId, finished };
}

await withBuiltSite(async (url) => {
  console.log("Contests in the browser, one worker and two");
  for (const [name, job] of Object.entries(JOBS)) {
    await compareWorkers(name, (workers) => begin(url, job, workers));
  }
});
