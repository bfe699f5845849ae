// Frames a second of the AutoWar workshop with a full 40×40 field, in headless Chromium.
import type { Page } from "playwright-core";
import { AUTOWAR_BOTS } from "../content/hills/autowar/built_ins.ts";
import { encodeLink } from "../engine/mod.ts";
import { SPEEDS } from "../platform/arena/playback_clock.ts";
import { launchBrowser, withBuiltSite } from "./built_site.ts";
import { frameGaps } from "./frames.ts";

const SECONDS = 3;
const ARMIES = new Array(4).fill("relay");

const link = encodeLink({
  kind: "battle",
  scenario: {
    game: "autowar",
    programs: ARMIES.map((id) => AUTOWAR_BOTS.find((bot) => bot.id === id)!.text.en),
    ...{ size: 40, seed: 1, ticks: 20_000 },
  },
  names: ARMIES,
  moment: { tick: 400, step: 0 },
  selected: null,
});

async function report(page: Page, speed: number, note: string = ""): Promise<void> {
  await page.locator(".transport-speed input").fill(String(SPEEDS.indexOf(speed)));
  const gaps = await frameGaps(page, SECONDS);
  if (await page.locator(".outcome-words").count() > 0) throw new Error("The battle ended early");
  const [rate, longest] = [gaps.length / SECONDS, Math.max(...gaps)].map(Math.round);
  console.log(`  ${speed} ticks a second${note}: ${rate} frames a second, longest ${longest} ms`);
}

await withBuiltSite(async (url) => {
  await using browser = await launchBrowser();
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
  });
  await page.goto(`${url}en/autowar#${link}`);
  await page.getByText("Tick 400 of").waitFor();
  await page.getByRole("button", { name: "Play", exact: true }).click();

  console.log("The AutoWar workshop with a full 40×40 field, at 1280×800 and with no GPU");
  for (const speed of [2, 15, 60, 250]) await report(page, speed);
  await page.keyboard.press("r");
  await report(page, 15, ", in the debugger");
});
