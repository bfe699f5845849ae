import assert from "node:assert/strict";
import { decodeLink, unwrap } from "../../../../engine/mod.ts";
import { eventually } from "../../../support/browser.ts";
import { BITER, pathOf, sharedUrl } from "../../workshop/browser/support.ts";

/**
 * Robot 0 divides on tick 3 and meets the sleeper, robot 1, on tick 5. It bites from behind on
 * ticks 7 and 9, and kills on tick 11.
 */
export const HUNT = {
  game: "autowar",
  size: 10,
  seed: 1,
  ticks: 100,
  programs: [BITER, "PAUSE"],
  robots: [
    { team: 0, x: 2, y: 2, facing: "E", energy: 96 },
    { team: 1, x: 5, y: 2, facing: "E", energy: 30 },
  ],
};

export function pathTo(scenario, { tick = 0, step = 0, selected = null, lang = "en" } = {}) {
  const names = ["Hunter", "Sleeper"].slice(0, scenario.programs.length);
  return pathOf({ kind: "battle", scenario, names, moment: { tick, step }, selected }, lang);
}

/** Opens a paused battle, and waits until it is the one on the board. */
export async function openBattle({ page, open }, scenario, place) {
  await open(pathTo(scenario, place));
  const board = page.locator(".play-board canvas[aria-label*='Hunter: ']");
  // A tick that is under way goes by its own number.
  const tick = (place?.tick ?? 0) + Math.sign(place?.step ?? 0);
  await board.and(page.locator(`[aria-label*=' ${tick}.']`)).waitFor();
}

export const openTab = (page, name) => page.getByRole("tab", { name }).click();

export const panel = (page) => page.getByRole("tabpanel");

/** CodeMirror's text in the open tab. It loads once it is in view. */
export async function editorOf(page) {
  await panel(page).locator(".code-editor").scrollIntoViewIfNeeded();
  const editor = panel(page).locator(".cm-content");
  await editor.waitFor();
  return editor;
}

export async function paste(page, text) {
  const editor = await editorOf(page);
  await editor.press("ControlOrMeta+a");
  await editor.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

const squeezed = (text) => text.replace(/\s+/g, " ").trim();

/** Waits for an element's whole text to be this string, or to match this pattern. */
export const expectText = (locator, expected) =>
  eventually(async () => {
    const text = squeezed(await locator.innerText());
    if (typeof expected === "string") assert.equal(text, squeezed(expected));
    else assert.match(text, expected);
  });

export const expectLit = (scope, command) => expectText(scope.locator(".cm-lit:visible"), command);

/** The value beside a name in one of the panel's lists. */
export const fact = (scope, name) => scope.locator(`dt:text-is("${name}") + dd`);

export const expectRobot = (page, robot) =>
  expectText(page.locator(".robot-header h2"), new RegExp(`^Robot ${robot} `));

/** Where a cell's middle is on a board of ten cells a side. */
export async function cellOn(board, x, y) {
  const { width } = await board.boundingBox();
  return { position: { x: width * (x + 0.5) / 10, y: width * (y + 0.5) / 10 } };
}

export const boardOf = (page) => page.locator(".play-board canvas");

export const sharedBattle = async (page) =>
  unwrap(decodeLink(await sharedUrl(page, "This battle")));
