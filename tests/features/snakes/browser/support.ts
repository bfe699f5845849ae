import assert from "node:assert/strict";
import { cellAt } from "../../../../engine/snakes/card.ts";
import { eventually, moveFingers } from "../../../support/browser.ts";
import { downloaded } from "../../library/browser/support.ts";
import { battleLink, button, pathOf } from "../../workshop/browser/support.ts";
import { BITE, CHASE, HUNT, snake } from "../cards.ts";

/** A link to the paused hunt, with `text` as the visitor's snake. */
function hunt(text = snake([BITE, CHASE]), { lang = "en", tick = 0 } = {}) {
  const scenario = { game: "snakes", seed: 1, ticks: 30, programs: [text, "", ""], ...HUNT };
  return pathOf(
    battleLink(scenario, tick, ["Hunter", "Bait", "Rival with a very long name"]),
    lang,
  );
}

/** Opens a link of `hunt`, and waits for its battle. */
export async function openHunt({ page, open }, ...link) {
  await open(hunt(...link));
  await page.locator(".play-board canvas[aria-label*=Bait]").waitFor();
  await assertText(page.locator(".standings-team").nth(1), /dead|eaten|погибла|съедена/);
}

export const openTab = (page, name) => page.getByRole("tab", { name, exact: true }).click();

export const assertText = (locator, pattern) =>
  eventually(async () => assert.match(await locator.innerText(), pattern));

const labelsOf = (locator) => locator.evaluateAll((all) => all.map((one) => one.ariaLabel));

export const assertStrip = (page, labels) =>
  eventually(async () =>
    assert.deepEqual(await labelsOf(page.locator(".card-strip-card")), labels)
  );

/** The tests of the chosen card, row by row, as a screen reader hears them. */
export const assertPainted = (page, labels) =>
  eventually(async () => {
    const cells = await labelsOf(page.getByRole("gridcell"));
    assert.deepEqual(cells.filter((label) => !/^(Any|My head)/.test(label)), labels);
  });

export const cell = (page, column, row) => page.getByRole("gridcell").nth(cellAt(column, row));

const centre = (locator) =>
  locator.evaluate((one) => one.scrollIntoView({ block: "center", behavior: "instant" }));

/** The middles of cells of a square grid, in the page's coordinates. */
async function pointsOn(grid, side, cells) {
  await centre(grid);
  const { x, y, width } = await grid.boundingBox();
  const along = (line) => (line + 0.5) * width / side;
  return cells.map(([column, row]) => ({ x: x + along(column), y: y + along(row) }));
}

export const onCard = (page, ...cells) => pointsOn(page.getByRole("grid"), 7, cells);

export const onField = (page, side, ...cells) =>
  pointsOn(page.locator(".play-board canvas"), side, cells);

export async function onStrip(page, ...cards) {
  await centre(page.locator(".card-strip"));
  const boxes = cards.map((index) => page.locator(".card-strip-card").nth(index).boundingBox());
  return (await Promise.all(boxes)).map(({ x, y, width }) => ({ x: x + width / 2, y: y + 20 }));
}

export async function dragMouse(page, [first, ...rest]) {
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

/** A finger draws only after it has rested. */
export const dragFinger = (page, points) =>
  moveFingers(page, [points], () => page.locator("[data-drawing]").waitFor());

export async function pickFromMenu(page, action) {
  await button(page, "More actions").click();
  await page.getByRole("dialog").getByRole("button", { name: action }).click();
}

export const exportedText = async (page) =>
  (await downloaded(page, () => pickFromMenu(page, "Export as a file"))).text;

export async function importFile(page, file) {
  await pickFromMenu(page, "Import a file");
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
}
