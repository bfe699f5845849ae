// Contests on the site's pages, in headless Chromium: two workers against one. These are wall-clock
// times, so they need an idle machine with at least two cores.
import type { Browser } from "playwright-core";
import { withBuiltSite } from "./built_site.ts";
import { compareWorkers } from "./two_against_one.ts";

interface PageJob {
  path: string;
  field: RegExp;
  value: number;
  button: string;
}

const JOBS: Record<string, PageJob> = {
  "Snake match": { path: "match", field: /^Rounds/, value: 120_000, button: "Play the match" },
  "Snake tournament": {
    path: "tournament",
    field: /^Rounds/,
    value: 4000,
    button: "Play the tournament",
  },
  "Snake training": { path: "trainer", field: /^Generations/, value: 25, button: "Start training" },
};

async function time(browser: Browser, url: string, job: PageJob, workers: number): Promise<number> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
    // The trainer's exhibition then stands still. Without a GPU, drawing it takes half a core.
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
  const start = performance.now();
  await page.waitForSelector("progress");
  await page.waitForFunction(() => !document.querySelector("progress"), null, { polling: 100 });
  const seconds = (performance.now() - start) / 1000;
  await page.close();
  return seconds;
}

await withBuiltSite(async (browser, url) => {
  console.log("Contests in the browser, one worker and two, start-up included");
  for (const [name, job] of Object.entries(JOBS)) {
    await compareWorkers(name, (workers) => time(browser, url, job, workers));
  }
});
