// A newcomer's way through a level, a challenge, a rung, homework and a show, in any browser.
import assert from "node:assert/strict";
import { encodeLink } from "../../../engine/mod.ts";
import { BATTLE_VIEWS } from "../../../features/games.ts";
import { FIRST_TAPS } from "../../features/levels/browser/support.ts";
import { eventually } from "../../support/browser.ts";

/** Each takes a driver of `any_browser.ts`, and calls `look` at every screen that it reaches. */
export const VISITS = { playLevel, answerChallenge, climbRung, setHomework, showHill };

const tab = (number) => `.tabs-list > :nth-child(${number})`;
const CLOSE_DIALOG = ".dialog-head button";

const fill = ({ page }, selector, value) =>
  page.evaluate(([selector, value]) => {
    const field = document.querySelector(selector);
    field.value = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }, [selector, value]);

async function linkInDialog({ page, expect }) {
  await expect(".share-ways", "class", /./);
  const url = new URL(await page.evaluate(() => document.querySelector("dialog [readonly]").value));
  return url.pathname + url.hash;
}

async function playLevel({ open, click, expect }, lang, look) {
  await open(`/${lang}`);
  await click(".front-door .primary");
  await expect("[data-awake] .level", "data-game", /autowar/);
  await click(".level-run");
  await expect(".level-verdict", "data-tone", /warning/);
  await look("level lost");
  await click(tab(2));
  await expect(".level-help", null, /1\./);
  await look("hints");
  await click(".level-help .button:has(.icon)");
  await expect(".level-manual[data-loaded]", "src", /manual/);
  await look("manual in a level");
  await click(CLOSE_DIALOG);
  await click(tab(1));
  await click(FIRST_TAPS.autowar);
  await click(".level-run");
  await expect(".level-next a", "href", /play/);
  await look("level won");
}

async function answerChallenge(driver, lang, look) {
  const { open, click, expect } = driver;
  const { name, text } = BATTLE_VIEWS.autowar.builtIns.find(({ id }) => id === "walker");
  const bot = { kind: "program", game: "autowar", name: name[lang], text: text[lang] };
  await open(`/${lang}/play/autowar/challenge#${encodeLink({ ...bot, author: "Pupil 1" })}`);
  await expect(".level-position", null, /[1-9]/);
  await look("challenge");
  await click(".level-title button");
  await expect(".choice-list", null, /./);
  await look("challenge's menu");
  await click(CLOSE_DIALOG);
  for (let taps = 0; taps < 3; taps++) await click(FIRST_TAPS.autowar);
  await click(".level-run");
  await expect(".level-win", null, /%/);
  await look("challenge won");
  await click(".level-next .primary");
  assert.match(await linkInDialog(driver), /challenge#/);
  await look("answer");
}

async function climbRung({ open, click, expect }, lang, look) {
  await open(`/${lang}/snakes/ladder`);
  await look("ladder");
  await click(".ladder-head a.primary");
  await expect(".climb-note", null, /./);
  await look("rung");
  await click(".level-run");
  await expect(".level-verdict[data-tone=warning]", null, /%/);
  await look("rung lost");
  await click(".climb-bot");
  await expect("dialog .tabs", null, /./);
  await look("climber's picker");
}

async function setHomework(driver, lang, look) {
  const { open, click, expect } = driver;
  await open(`/${lang}/homework`);
  await click(".homework-level .primary");
  await expect("dialog optgroup option", "value", /autowar/);
  await fill(driver, "dialog select", "autowar/first-move");
  await look("choosing a level");
  await click("dialog .primary");
  await click(".homework-level .primary");
  const level = await linkInDialog(driver);
  await look("handing out");

  await open(level);
  await click(FIRST_TAPS.autowar);
  await click(".level-title button");
  await expect("dialog .notice", "data-tone", /good/);
  await fill(driver, "dialog input", "Pupil 1");
  const answer = await linkInDialog(driver);
  await look("handing in");

  await open(`/${lang}/homework`);
  await expect(".homework-level", null, /ATTACK/);
  await fill(driver, ".paste-field", `Pupil 1: ${answer}\nPupil 2: ${answer.slice(0, -20)}`);
  await expect(".homework-marks .badge", "data-tone", /good/);
  await expect(".homework-left-out", null, /Pupil 2/);
  await look("marks");
  await click(".homework-level nav a");
  await expect("dialog textarea", "placeholder", /./);
  await look("level maker");
}

async function showHill({ page, open, click, expect, read }, lang, look) {
  await open(`/${lang}/autowar/ladder`);
  await click(".ladder-table summary");
  await expect(".hill-standings", null, /%/);
  await look("hill's table");
  await click(".ladder-table .show-button");
  await expect(".bracket", null, /./);
  await look("bracket");
  // The show ignores a Next that comes too soon after it opens.
  await eventually(async () => {
    if (await read(".show-body", "data-step") === "0") await click(".show-controls .primary");
    assert.equal(await read(".show-body", "data-step"), "1");
  });
  await expect(".viewer-sides b", null, /\d/);
  await look("show's battle");
  await page.evaluate(() => history.back());
  await eventually(async () => assert.ok(await read(".show") == null));
  assert.match(await page.url(), /ladder$/);
}
