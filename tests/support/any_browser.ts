// Plays each game in any browser, and compares the results with Deno's.
import assert from "node:assert/strict";
import { runScenario, unwrap } from "../../engine/mod.ts";
import { BATTLE_VIEWS } from "../../features/games.ts";
import { battleLink, editPathOf, pathOf } from "../features/workshop/browser/support.ts";
import { expectPainted } from "./board_pixels.ts";
import { eventually } from "./browser.ts";

/** Only what the pages of Playwright, Puppeteer and our WebDriver client have in common. */
export function driverOf(page, root) {
  const read = (selector, attribute) =>
    page.evaluate(([selector, attribute]) => {
      const element = document.querySelector(selector);
      return attribute
        ? element?.getAttribute(attribute)
        : (element?.shadowRoot ?? element)?.textContent;
    }, [selector, attribute]);
  return {
    page,
    read,
    async open(path) {
      await page.goto(root + path.slice(1));
      await eventually(async () =>
        assert.ok(await read("[data-island]:not([data-awake])") == null)
      );
    },
    expect: (selector, attribute, pattern) =>
      eventually(async () => assert.match(await read(selector, attribute) ?? "", pattern)),
    // Only Playwright waits by itself for a control to be enabled.
    click: (selector) => eventually(() => page.click(`:is(${selector}):not(:disabled)`)),
  };
}

async function playBattle({ page, open, expect }, game, seed) {
  const programs = BATTLE_VIEWS[game].builtIns.slice(-4).map(({ text }) => text.en);
  const scenario = { game, seed, ticks: 300, programs };
  const { tick, teams, lengths } = unwrap(runScenario(scenario));
  const sizes = (lengths ?? teams.map(({ robots }) => robots)).map((size, n) =>
    `Side ${n}: ${size}.`
  );
  await open(pathOf(battleLink(scenario, tick)));
  await expect(".board canvas", "aria-label", new RegExp(`Tick ${tick}. ${sizes.join(" ")}`));
  await expect(".outcome", null, /wins|draw/);
  await expectPainted(page);
  // The score's script is loaded after the battle's, offline too.
  await expect(".score-headline", null, /\d/);
}

export async function playEachGame(driver, seed) {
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

/** Waits until a workshop's battle is moving. */
async function expectBattle({ read }) {
  const tick = () => read(".scrubber-track", "aria-valuenow");
  await eventually(async () => assert.ok(await tick() > 0));
}

/** No page may find the database blocked by one that is kept for Back. */
async function expectStorage({ expect, read }) {
  await expect(".draft-bar-state", null, /Not saved yet|Saved in your library/);
  assert.equal(await read("[data-storage-notice]"), "");
}

/** Returns the pages that Back took from the browser's back/forward cache. */
export async function goBackAndForth(driver) {
  const { page, open, click, expect } = driver;
  const cached = [];
  // Script that reaches a cached page drops it from the cache, so none is sent on the way.
  const arriveAt = (path) => eventually(async () => assert.ok((await page.url()).endsWith(path)));
  const follow = async (path) => {
    await page.evaluate((path) => {
      globalThis.wasLeft = true;
      setTimeout(() => document.querySelector(`.site-nav a[href$="${path}"]`).click());
    }, path);
    await arriveAt(path);
    await expect("[data-awake]", "data-island", /./);
  };
  const goBack = async (path) => {
    await page.evaluate(() => void setTimeout(() => history.back()));
    await arriveAt(path);
    if (await page.evaluate(() => globalThis.wasLeft)) cached.push(path);
  };

  await open("/en/autowar");
  await expectBattle(driver);
  await follow("/snakes");
  await expectBattle(driver);
  await expectStorage(driver);
  await click(".draft-bar-save");
  await follow("/library");
  await expect(".program-list > :only-child", null, /./);
  await goBack("/snakes");
  await expect(".draft-bar-state", null, /Saved in your library/);
  await goBack("/autowar");
  await expectStorage(driver);

  await follow("/library");
  await follow("/mk61");
  await expectStorage(driver);
  // Saved as the page is left, too late for the database.
  await page.evaluate(() =>
    addEventListener("pagehide", () => document.querySelector(".draft-bar-save").click(), true)
  );
  await goBack("/library");
  await expect(".program-list > :nth-child(2)", null, /./);
  assert.equal(await driver.read("[data-storage-notice]"), "");
  return cached;
}

const TEXT_EDIT = {
  async edit({ page, click, expect }) {
    await click(".code-editor-text");
    await expect(".code-editor-host", null, /./);
    await page.keyboard.type(";mine;");
  },
  check: ({ expect }) => expect(".code-editor-host", null, /;mine;/),
};

const EDITS = {
  autowar: TEXT_EDIT,
  snakes: {
    edit: ({ click }) => click("[role=gridcell]"),
    check: ({ expect }) => expect("[role=gridcell]", "aria-label", /^Enemy tail/),
  },
  mk61: TEXT_EDIT,
};

/** Edits a program, reloads, shares it, opens another over it, and opens the link. */
export async function editEachGame(driver) {
  const { page, open, click, expect } = driver;
  for (const [game, { edit, check }] of Object.entries(EDITS)) {
    await open(`/en/${game}`);
    await expect(".draft-bar-state", null, /Not saved yet/);
    await edit(driver);
    await expect(".draft-bar-state", null, /Saved in your library/);
    await check(driver);
    await page.reload();
    await expect(".draft-bar-state", null, /Saved in your library/);
    await check(driver);

    await click('.share-button, [aria-label="Share"]');
    const link = await eventually(() =>
      page.evaluate(() => document.querySelector("dialog input[readonly]").value)
    );
    await open("/en/library");
    await open(editPathOf({ game, name: "Other", text: "" }));
    await expect(".draft-bar-state", null, /Not saved yet/);
    await open("/en/library");
    await open(`/en/${game}?edit${new URL(link).hash}`);
    await check(driver);
  }
  await open("/en/library");
  await expect(".program-list > :nth-child(3):last-child", null, /./);
}

/** For `page.evaluate`: keeps a transaction open until `unblockDatabase`. */
export function blockDatabase() {
  return new Promise((resolve) => {
    globalThis.isBlocking = true;
    indexedDB.open("poligon:/").onsuccess = ({ target }) => {
      const records = target.result.transaction("records", "readwrite").objectStore("records");
      const keepBusy = () => {
        resolve();
        if (globalThis.isBlocking) records.get("").onsuccess = keepBusy;
      };
      records.get("").onsuccess = keepBusy;
    };
  });
}

export function unblockDatabase() {
  globalThis.isBlocking = false;
}
