import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { BUILT_INS } from "../../content/bots/built_ins.ts";
import { runScenario, unwrap } from "../../engine/mod.ts";
import { serveSite } from "../../site/static_server.ts";
import { browserTest, DIST, eventually } from "../support/browser.ts";
import { onPath } from "../support/chromium.ts";
import { battleLink, pathOf } from "./shell_support.ts";

const FIREFOX = Deno.env.get("FIREFOX_PATH") ?? [
  ...onPath(["firefox-esr", "firefox"]),
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
].find((path) => existsSync(path));

/** Only what Playwright's pages and Puppeteer's have in common. */
function driverOf(page, root) {
  const read = (selector, attribute) =>
    page.evaluate(([selector, attribute]) => {
      const element = document.querySelector(selector);
      return attribute ? element?.getAttribute(attribute) : element?.textContent;
    }, [selector, attribute]);
  return {
    async open(path) {
      await page.goto(root + path.slice(1));
      await eventually(async () => assert.ok(!await read("[data-island]:not([data-awake])")));
    },
    expect: (selector, attribute, pattern) =>
      eventually(async () => assert.match(await read(selector, attribute) ?? "", pattern)),
    click: (selector) => eventually(() => page.click(selector)),
  };
}

async function playBattle({ open, expect }, game, seed) {
  const programs = BUILT_INS[game].slice(-4).map(({ text }) => text.en);
  const scenario = { game, seed, ticks: 300, programs };
  const { tick, teams, lengths } = unwrap(runScenario(scenario));
  const sizes = (lengths ?? teams.map(({ robots }) => robots)).map((size, n) =>
    `Side ${n}: ${size}.`
  );
  await open(pathOf(battleLink(scenario, tick)));
  await expect(".board canvas", "aria-label", new RegExp(`Tick ${tick}. ${sizes.join(" ")}`));
  await expect(".outcome", null, /wins|draw/);
}

async function playEachGame(driver, seed) {
  const { open, expect, click } = driver;
  await playBattle(driver, "autowar", seed);
  await playBattle(driver, "snakes", seed);

  await open(pathOf({ kind: "program", game: "mk61", name: "Power", text: "2 В↑ Fx^y С/П" }));
  await expect(".name-field", "aria-label", /Name/);
  for (const key of ["RTN", "R/S"]) await click(`.mk61-key[data-key="${key}"]`);
  await expect(".mk61-case .mk61-display", "aria-label", /3[.,]9999996/);

  await open("/en/sea-battle");
  if (seed === 1) await click(".sea-placing .primary");
  await expect(".sea-status", null, /Your turn|Fire again/);
  const square = `.sea-boards [data-side="enemy"] .sea-squares > :nth-child(${seed})`;
  await click(square);
  await expect(square, "data-mark", /hit|miss/);
}

browserTest("Chromium gets Deno's results in each game", async ({ page, origin }) => {
  await playEachGame(driverOf(page, `${origin}/`), 1);
});

Deno.test({
  name: `Firefox gets Deno's results in each game, offline too${FIREFOX ? "" : " (needs Firefox)"}`,
  ignore: !FIREFOX,
  sanitizeOps: false,
  sanitizeResources: false,
}, async () => {
  const site = await serveSite(DIST, 0);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    timeout: 120_000,
    defaultViewport: { width: 1280, height: 1000 },
    extraPrefsFirefox: {
      "browser.cache.disk.enable": false,
      "browser.cache.memory.enable": false,
      // Keeps it off the network: no name resolves, and the site has an address.
      "network.dns.disabled": true,
    },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    const driver = driverOf(page, site.url);
    await driver.open("/en/library");
    await driver.expect("#toasts", null, /ready to work offline/);
    await playEachGame(driver, 1);
    await site.close();
    await playEachGame(driver, 2);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    await site.close();
  }
});
