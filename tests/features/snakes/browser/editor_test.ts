import assert from "node:assert/strict";
import { browserTest, eventually, LANDSCAPE, PHONE } from "../../../support/browser.ts";
import { button } from "../../workshop/browser/support.ts";
import { BITE, card, CHASE, snake } from "../cards.ts";
import {
  assertPainted,
  assertStrip,
  assertText,
  cell,
  dragFinger,
  dragMouse,
  exportedText,
  onCard,
  onStrip,
  openHunt,
} from "./support.ts";

const sentence = (page) => page.locator(".card-sentence");
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel);

browserTest("a first card is painted with the mouse, and undone stroke by stroke", async (test) => {
  const { page } = test;
  await openHunt(test, "");
  await button(page, "Add the first card").click();
  await cell(page, 3, 2).click();
  await assertText(sentence(page), /If there is an enemy tail just ahead, I go forward\./);

  await button(page, "Wall").click();
  await button(page, "Not").click();
  await dragMouse(page, await onCard(page, [2, 0], [4, 0]));
  const walls = [
    "Not: Wall, 3 cells ahead and 1 to the left",
    "Not: Wall, 3 cells ahead",
    "Not: Wall, 3 cells ahead and 1 to the right",
  ];
  await assertPainted(page, [...walls, "Enemy tail, just ahead"]);

  await cell(page, 3, 0).click();
  await cell(page, 3, 2).click({ button: "right" });
  await assertPainted(page, [walls[0], walls[2]]);

  for (let step = 0; step < 3; step++) await button(page, "Undo").click();
  await assertPainted(page, ["Enemy tail, just ahead"]);
  await button(page, "Redo").click();
  await assertPainted(page, [...walls, "Enemy tail, just ahead"]);
});

browserTest("a dragged head passes over tests without erasing them", async (test) => {
  const { page } = test;
  await openHunt(test);
  await dragMouse(page, await onCard(page, [3, 3], [3, 2], [3, 1], [3, 6]));
  await assertPainted(page, ["Enemy tail, 4 cells ahead"]);
});

browserTest("groups and the head's colour wait until they are asked for", async (test) => {
  const { page } = test;
  await openHunt(test, snake([BITE]));
  const blue = page.getByRole("radio", { name: "blue OR group" });
  assert.equal(await blue.isVisible(), false);
  await page.getByText("Groups: AND and OR").click();
  await blue.check();
  await button(page, "Wall").click();
  await cell(page, 2, 3).click();
  await page.getByRole("radio", { name: "any one group" }).check();
  const expected = { ...card("Bite", ["T", 3, 2], ["#5", 2, 3]), join: "or" };
  assert.equal(await exportedText(page), snake([expected]));
});

browserTest(
  "cards are copied, mirrored, annotated, reordered and deleted, up to nine",
  async (test) => {
    const { page } = test;
    await openHunt(test, snake([card("Left", ["#", 2, 3]), BITE]));
    await button(page, "Duplicate").click();
    await button(page, "Mirror").click();
    await page.getByLabel("Note on card 2").fill("Right");
    await button(page, "Switch off").click();
    await button(page, "Later").click();
    await dragMouse(page, await onStrip(page, 1, 0));
    const right = { ...card("Right", ["#", 4, 3]), enabled: false };
    assert.equal(await exportedText(page), snake([BITE, card("Left", ["#", 2, 3]), right]));

    await button(page, "Delete").click();
    await assertStrip(page, ["Card 1, Left", "Card 2, Right, switched off"]);
    for (let count = 2; count < 9; count++) await button(page, "Add a card").click();
    await button(page, "Add a card").waitFor({ state: "detached" });
    assert.ok(await button(page, "Duplicate").isDisabled());

    await page.reload();
    await page.getByRole("button", { name: /^Card 9/ }).waitFor();
  },
);

browserTest("a card that cannot match or is never reached says so", async (test) => {
  const { page } = test;
  await openHunt(test, snake([BITE, BITE, card("Ram", ["#", 3, 2])]));
  await page.getByRole("button", { name: "Card 2, Bite, has a warning" }).click();
  await page.getByText("card 1 matches first").waitFor();
  await page.getByRole("button", { name: "Card 3, Ram, has a warning" }).click();
  await page.getByText("Card 3 can never match").waitFor();
});

browserTest("several tails at once are offered as any one of them", async (test) => {
  const { page } = test;
  await openHunt(test, snake([BITE]));
  await cell(page, 3, 1).click();
  await button(page, "One of them is enough").click();
  await assertText(sentence(page), /an enemy tail 2 cells ahead or just ahead/);
});

browserTest("the editor works by keyboard alone, and never drops the focus", async (test) => {
  const { page } = test;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await openHunt(test, "");
  await button(page, "Add the first card").press("Enter");
  await eventually(async () => assert.equal(await focused(page), "Card 1"));
  await press("Tab", "Tab", "ArrowUp", "Space", "4", "ArrowLeft", "Shift+ArrowDown");
  const [diagonal, left] = ["Wall, diagonally ahead on the left", "Wall, just to the left"];
  await assertPainted(page, [diagonal, "Enemy tail, just ahead", left]);
  await press("Delete", "ArrowUp", "0", "Enter");
  await assertPainted(page, [`Not: ${diagonal}`, "Enemy tail, just ahead"]);
  await press("Control+z", "Control+z");
  await assertPainted(page, [diagonal, "Enemy tail, just ahead", left]);

  await press("Shift+Tab", "Enter");
  await assertStrip(page, ["Card 1", "Card 2"]);
  await press("Shift+Tab", "Shift+ArrowLeft");
  await assertStrip(page, ["Card 1", "Card 2, has a warning"]);
  await press("Delete");
  await assertPainted(page, [diagonal, "Enemy tail, just ahead", left]);
  await press("Delete");
  await page.locator("button:focus", { hasText: "Add the first card" }).waitFor();
});

for (const [name, screen] of Object.entries({ upright: PHONE, "on its side": LANDSCAPE })) {
  browserTest(`a finger paints, clears and reorders on a phone ${name}`, async (test) => {
    const { page } = test;
    await openHunt(test);
    await button(page, "Empty").tap();
    const stroke = await onCard(page, [4, 3], [4, 4]);
    await dragFinger(page, stroke);
    const painted = [
      "Enemy tail, just ahead",
      "Empty, just to the right",
      "Empty, diagonally behind on the right",
    ];
    await assertPainted(page, painted);
    await cell(page, 4, 4).tap();
    await assertPainted(page, painted.slice(0, 2));

    const [grid, palette] = [page.getByRole("grid"), page.locator(".palette")];
    const boxes = await Promise.all([grid.boundingBox(), palette.boundingBox()]);
    const span = Math.max(...boxes.map(({ y, height }) => y + height)) - boxes[0].y;
    assert.ok(span <= screen.viewport.height, "the card and the palette fit one screen");
    // On its side, a phone has no height for seven rows of 44 px beside the tabs.
    const least = screen === PHONE ? 43.5 : 35;
    assert.ok(boxes[0].width / 7 >= least, `a cell is ${boxes[0].width / 7} px wide`);

    await dragFinger(page, await onStrip(page, 0, 1));
    await assertStrip(page, ["Card 1, Chase", "Card 2, Bite"]);
  }, screen);
}

browserTest("the text and the cards keep in step, and bad text loses nothing", async (test) => {
  const { page } = test;
  await openHunt(test, snake([BITE]));
  await page.getByRole("radio", { name: "Text" }).check();
  const text = page.locator(".cm-content");
  await cell(page, 3, 1).click();
  await assertText(text, /\. \. \. T \. \. \.\n\. \. \. T \. \. \./);

  await text.press("ControlOrMeta+a");
  await text.press("Delete");
  await page.keyboard.insertText(snake([CHASE, BITE]));
  await assertStrip(page, ["Card 1, Chase", "Card 2, Bite"]);
  await page.keyboard.insertText("@");
  await page.locator(".code-editor").getByText(/Card 2.*8/).first().waitFor();
  await button(page, "Go back to these cards").click();
  assert.equal(await exportedText(page), snake([CHASE, BITE]));
});

for (const path of ["/en/snakes", "/en/play/snakes/card-order", "/en/play/snakes/nearest-first"]) {
  browserTest(`a phone reorders cards without scrolling: ${path}`, async ({ page, open }) => {
    await open(path);
    const cards = page.locator(".card-strip-card");
    await eventually(async () => {
      await cards.nth(1).tap();
      assert.equal(await cards.nth(1).getAttribute("aria-pressed"), "true");
    });
    for (const [name, place] of [["Earlier", 0], ["Later", 1]]) {
      await eventually(async () => {
        const { y, height } = await button(page, name).boundingBox();
        assert.ok(y + height <= PHONE.viewport.height, `${name} ends at ${y + height}`);
      });
      await button(page, name).tap();
      await cards.nth(place).and(page.locator("[aria-pressed=true]")).waitFor();
    }
  }, PHONE);
}
