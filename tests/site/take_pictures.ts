// Takes the pictures that `site/pictures.ts` lists, from the built site into `static/`.
import { chromium } from "playwright-core";
import { encodeLink } from "../../engine/mod.ts";
import { BATTLE_VIEWS } from "../../features/games.ts";
import { LANGUAGES } from "../../platform/language.ts";
import {
  PICTURED_PAGES,
  PREVIEW_SIZE,
  previewFile,
  SCREENSHOT_SIZES,
  screenshotFile,
  SCREENSHOTS,
} from "../../site/pictures.ts";
import { serveSite } from "../../site/static_server.ts";
import { DIST } from "../support/built_pages.ts";
import { launchOptions } from "../support/chromium.ts";

/** Opens a battle of built-in bots, paused where there is something to see. */
const battle = (game, ids, options, tick) => async (page, url, lang) => {
  const bots = ids.map((id) => BATTLE_VIEWS[game].builtIns.find((bot) => bot.id === id));
  const scenario = { game, ...options, programs: bots.map(({ text }) => text[lang]) };
  const names = bots.map(({ name }) => name[lang]);
  const link = { kind: "battle", scenario, names, moment: { tick, step: 0 }, selected: null };
  await page.goto(`${url}#${encodeLink(link)}`);
  await page.locator(`.scrubber-track[aria-valuenow="${tick}"]`).waitFor();
  return page.locator(".play-board canvas");
};

/** Each gets its page ready, and returns the part of it that shows the game. */
const SCENES = {
  "/autowar": battle(
    "autowar",
    ["biter", "sower", "sprinter", "clans"],
    { size: 15, seed: 3 },
    135,
  ),
  "/snakes": battle("snakes", ["chaser", "cutter", "nibbler", "opener"], { seed: 3 }, 30),
  async "/mk61"(page, url) {
    await page.goto(url);
    await page.locator("[data-awake]").waitFor();
    for (const key of "1985") await page.locator(`.mk61-key[data-key="${key}"]`).click();
    return page.locator(".mk61-case");
  },
  async "/sea-battle"(page, url) {
    await page.goto(url);
    await page.locator("[data-awake] .sea-placing .primary").click();
    for (const square of [23, 45, 57, 72]) {
      await page.locator(`[data-side="enemy"] .sea-squares > button:nth-child(${square})`).click();
      await page.waitForTimeout(6000);
    }
    return page.locator('[data-side="own"] .sea-squares');
  },
};

const [browser, site] = await Promise.all([chromium.launch(launchOptions()), serveSite(DIST, 0)]);

async function stage(path, lang, options) {
  const page = await browser.newPage({ serviceWorkers: "block", ...options });
  const game = await SCENES[path](page, site.url + lang + path, lang);
  await page.evaluate(() => {
    document.getElementById("toasts").remove();
    document.activeElement.blur();
    scrollTo(0, 0);
  });
  await page.waitForTimeout(1000);
  return { page, game };
}

for (const [path, form] of SCREENSHOTS) {
  for (const lang of LANGUAGES) {
    const { page } = await stage(path, lang, { viewport: SCREENSHOT_SIZES[form] });
    await page.screenshot({ path: `static/${screenshotFile(path, form, lang)}` });
    await page.close();
  }
}

// A preview has no words, so that it serves both languages, and some chats crop it to a square.
for (const path of PICTURED_PAGES) {
  const { page, game } = await stage(path, "en", { viewport: SCREENSHOT_SIZES.wide });
  const source = `data:image/png;base64,${(await game.screenshot()).toBase64()}`;
  const card = await browser.newPage({ viewport: PREVIEW_SIZE });
  await card.setContent(`
    <body style="margin: 0; height: 100vh; display: grid; place-items: center; background: #0c3b33">
    <img src="${source}" style="max-width: 1120px; max-height: 580px; border-radius: 16px">
    <img src="${site.url}favicon.svg" style="position: fixed; left: 24px; top: 24px; width: 96px">`);
  await card.screenshot({ path: `static/${previewFile(path)}` });
  await Promise.all([page.close(), card.close()]);
}

// The README's moving picture is a clip, as any player can make one.
const { page } = await stage("/autowar", "en", { viewport: SCREENSHOT_SIZES.wide });
await page.getByRole("button", { name: "Share", exact: true }).click();
await page.getByRole("dialog").getByText("Clip", { exact: true }).click();
const [clip] = await Promise.all([
  page.waitForEvent("download", { timeout: 120_000 }),
  page.getByRole("button", { name: /^Download/ }).click({ timeout: 120_000 }),
]);
await clip.saveAs("docs/battle.gif");

await Promise.all([browser.close(), site.close()]);
