// The board, the editor and the score share one screen, which never scrolls.
import assert from "node:assert/strict";
import {
  browserTest,
  DESKTOP,
  eventually,
  LANDSCAPE,
  moveFingers,
  PHONE,
} from "../../../support/browser.ts";
import { assertAllInSight } from "./in_sight.ts";
import { battleLink, BITER, button, expectPast, expectTick, pathOf, sizesOn } from "./support.ts";

const field = (page) => page.locator(".play-board canvas");
const widthOf = async (locator) => (await locator.boundingBox()).width;
const tab = (page, name) => page.getByRole("tab", { name, exact: true });

const EDITORS = { autowar: ".cm-line", snakes: ".card-strip-card" };

for (const [game, editor] of Object.entries(EDITORS)) {
  for (const [posture, device] of Object.entries({ upright: PHONE, "on its side": LANDSCAPE })) {
    browserTest(`${game} keeps all in sight on a phone ${posture}`, async ({ page, open }) => {
      await open(`/ru/${game}`);
      await expectPast(page, 0);
      await assertAllInSight(page);
      const large = await widthOf(field(page));

      await page.locator(editor).first().tap();
      await eventually(async () => assert.ok(await widthOf(field(page)) < 0.7 * large));
      await assertAllInSight(page, game === "snakes" ? [".card-grid", ".palette"] : []);
      for (const each of await page.getByRole("tab").all()) {
        await each.tap();
        await assertAllInSight(page);
      }

      await page.getByRole("tab").first().tap();
      await page.locator(game === "snakes" ? ".snake-editor-rest input" : editor).first().tap();
      await page.setViewportSize({ ...device.viewport, height: device.viewport.height / 2 });
      await assertAllInSight(page, [game === "snakes" ? "input:focus" : ".code-editor-text"]);

      await page.setViewportSize(device.viewport);
      await button(page, "Увеличить поле").tap();
      await eventually(async () => assert.equal(await widthOf(field(page)), large));
    }, device);
  }

  browserTest(`${game}'s board fills the height of a desktop`, async ({ page, open }) => {
    await open(`/en/${game}`);
    await expectPast(page, 0);
    await page.locator(editor).first().click();
    await assertAllInSight(page);
    const [board, panel] = await Promise.all(
      [".play-board", ".play-panel"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(board.width * board.height > panel.width * panel.height);
  }, DESKTOP);
}

browserTest("the site's header comes back with the menu", async ({ page, open }) => {
  await open("/en/snakes");
  await button(page, "Menu").tap();
  await page.locator(".site-language").tap({ trial: true });
  await page.getByRole("link", { name: "Ladder" }).tap();
  await page.waitForURL(/snakes\/ladder/);
}, PHONE);

const at = ({ x, y, width }, across, down) => ({ x: x + across * width, y: y + down * width });
const line = (box, from, to) =>
  [0, 0.25, 0.5, 0.75, 1].map((share) =>
    at(box, ...from.map((start, axis) => start + share * (to[axis] - start)))
  );

function drawnBattle(size, cells) {
  const robots = cells.map(([x, y], id) => ({ team: id % 2, x, y, facing: "N", energy: 50 }));
  const scenario = { game: "autowar", size, seed: 1, ticks: 50, programs: ["P", "P"], robots };
  return pathOf(battleLink(scenario, 0));
}

browserTest("two fingers zoom the field, and a tap still finds its robot", async (test) => {
  const { page, open } = test;
  await open(drawnBattle(40, [[0, 0], [24, 24]]));
  await eventually(async () => assert.deepEqual(await sizesOn(page), [1, 1]));
  const box = await field(page).boundingBox();
  await moveFingers(page, [line(box, [0.4, 0.5], [0.1, 0.5]), line(box, [0.6, 0.5], [0.9, 0.5])]);
  await button(page, "Show the whole field").waitFor();
  // At four times the size, the cells from 15 to 24 are shown.
  const { x, y } = at(box, 0.95, 0.95);
  await page.touchscreen.tap(x, y);
  await page.getByRole("heading", { name: "Robot 1" }).waitFor();
  await button(page, "Show the whole field").tap();
  await button(page, "Show the whole field").waitFor({ state: "detached" });
}, PHONE);

browserTest("a swipe or a pinch in the sandbox places nothing", async ({ page, open }) => {
  await open(drawnBattle(20, [[0, 0], [19, 19]]));
  await tab(page, "Sandbox").tap();
  await page.locator(".board[data-draggable]").waitFor();
  const box = await field(page).boundingBox();
  await moveFingers(page, [line(box, [0.5, 0.8], [0.5, 0.2])]);
  await moveFingers(page, [line(box, [0.3, 0.5], [0.45, 0.5]), line(box, [0.7, 0.5], [0.55, 0.5])]);
  const { x, y } = at(box, 0.3, 0.3);
  await page.touchscreen.tap(x, y);
  await page.getByRole("heading", { name: "Robot 2 at" }).waitFor();
  await eventually(async () => assert.deepEqual(await sizesOn(page), [2, 1]));
}, PHONE);

browserTest("a swipe over a card scrolls, and changes no card", async ({ page, open }) => {
  await open("/en/snakes");
  await page.locator(".card-strip-card").first().tap();
  await button(page, "Make the field larger").waitFor();
  const strip = await page.locator(".card-strip-card").first().boundingBox();
  await moveFingers(page, [line(strip, [0.5, 0.5], [1.7, 0.5])]);
  await moveFingers(page, [
    line(await page.getByRole("grid").boundingBox(), [0.2, 0.9], [0.2, 0.1]),
  ]);
  await eventually(async () =>
    assert.ok(await page.getByRole("tabpanel").evaluate(({ scrollTop }) => scrollTop > 0))
  );
  assert.ok(await button(page, "Undo").isDisabled());
}, PHONE);

const DUEL = { game: "autowar", size: 20, seed: 5, ticks: 2000, programs: [BITER, "P"] };

browserTest("the chart keeps the end back until it is asked for", async ({ page, open }) => {
  await open(pathOf(battleLink(DUEL, 5)));
  await expectTick(page, 5);
  await page.locator(".chart polyline").first().waitFor({ state: "attached" });
  const marks = page.locator(".chart-mark");
  assert.equal(await marks.count(), 0);
  await page.locator(".scrubber-track").press("ArrowUp");
  await eventually(async () => assert.equal(await marks.count(), 2));
});

browserTest("a battle opens just before the sides meet", async ({ page, open }) => {
  await page.addInitScript(() => {
    globalThis.ticks = new Set();
    new MutationObserver(() =>
      ticks.add(Number(document.querySelector(".scrubber-track")?.ariaValueNow ?? 0))
    ).observe(document, { subtree: true, attributeFilter: ["aria-valuenow"] });
  });
  await open("/en/autowar");
  await page.locator(".chart-mark").waitFor({ state: "attached" });
  const skipped = (await page.evaluate(() => [...ticks])).filter((tick) => tick > 40 && tick < 80);
  assert.deepEqual(skipped, []);
});

browserTest("a win is celebrated, and the player's side is marked", async ({ page, open }) => {
  await open(pathOf(battleLink(DUEL, 2000, ["Mine", "Rival"])));
  await page.locator(".outcome").getByText("Your bot Mine wins!").waitFor();
  await page.locator(".confetti i").first().waitFor({ state: "attached" });
  await page.locator('.standings-team[data-team="0"]').getByText("you", { exact: true }).waitFor();
  await button(page.locator(".outcome"), "Play again").click();
  await page.locator(".confetti").waitFor({ state: "detached" });
});
