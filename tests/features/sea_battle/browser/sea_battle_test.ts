import assert from "node:assert/strict";
import { printHex } from "../../../../engine/mk61/listing/disassemble.ts";
import { publishedProgram, publishedTable } from "../../../engine/mk61/sea_battle/support.ts";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  eventually,
  PHONE,
} from "../../../support/browser.ts";
import { HAS_SHARED, NEEDS_SHARED } from "../../../support/shared.ts";
import { expectDisplay, tap } from "../../mk61/browser/support.ts";
import { button } from "../../workshop/browser/support.ts";

const square = (page, side, number) =>
  page.locator(`.sea-boards [data-side="${side}"] .sea-squares > *`).nth(number);
const marked = (page, side, mark) =>
  page.locator(`.sea-boards [data-side="${side}"] [data-mark="${mark}"]`);
const expectStatus = (page, text) => page.locator(".sea-status", { hasText: text }).waitFor();
const openTab = (page, name) => page.getByRole("tab", { name }).click();

/** Fixes Rc and the scattering of ships. `Math.random` must stay: it numbers the worker's calls. */
const fixChance = (page, fraction) =>
  page.addInitScript(
    (seed) => crypto.getRandomValues = (numbers) => numbers.fill(seed),
    fraction * 2 ** 32,
  );

async function fire(page, number) {
  await expectStatus(page, /Your turn|Fire again/);
  await square(page, "enemy", number).click();
  await square(page, "enemy", number).and(page.locator('[data-mark="hit"], [data-mark="miss"]'))
    .waitFor();
}

/** The squares of the calculator's ships, from the inside view. */
async function peek(page) {
  await openTab(page, "Inside");
  await button(page, "Show it anyway").click();
  const map = page.getByRole("img", { name: /^Its ships.*ship: / });
  return (await map.getAttribute("aria-label")).match(/ship: ([\d, ]+)/)[1].split(", ").map(Number);
}

async function setShips(page, count) {
  // The stored fleet replaces whatever is typed before it arrives.
  await marked(page, "own", "ship").first().waitFor();
  await page.getByLabel("Ships", { exact: true }).fill(`${count}`);
  await page.keyboard.press("Enter");
  await eventually(async () => assert.equal(await marked(page, "own", "ship").count(), count));
}

browserTest(
  "on a phone one tap starts a battle, which outlives a reload and can be won",
  async ({ page, open }) => {
    await fixChance(page, 0.25);
    await open("/en/sea-battle");
    await setShips(page, 3);
    await button(page, "To battle").click();
    await expectStatus(page, "Your turn");
    await page.evaluate(() => scrollTo(0, 0));
    const corner = await square(page, "enemy", 99).boundingBox();
    assert(corner.y + corner.height <= 640, "the whole board is on the first screen");

    const ships = await peek(page);
    await fire(page, [0, 1, 2, 3].find((number) => !ships.includes(number)));
    await square(page, "enemy", ships[0]).and(page.locator('[aria-disabled="false"]')).click();
    await page.reload();
    await expectStatus(page, `You sank a ship at ${ships[0]}`);
    await expectDisplay(page, "-2.");
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);

    await button(page, "New game").click();
    await button(page, "Bring back a game").click();
    for (const ship of ships.slice(1)) await fire(page, ship);
    await expectStatus(page, "You win!");
    await expectDisplay(page, "-8CEC6-L-.");
  },
  PHONE,
);

browserTest(
  "hits are admitted for the player, and a lost game shows the ships left",
  async ({ page, open }) => {
    await fixChance(page, 0);
    await open("/en/sea-battle");
    await marked(page, "own", "ship").first().waitFor();
    await button(page, "Remove all ships").click();
    // With an empty Rc our program opens with these shots.
    for (const number of [0, 31, 40]) await square(page, "own", number).click();
    await button(page, "To battle").click();
    await expectStatus(page, "The calculator wins");
    await expectDisplay(page, "33333331.");
    await eventually(async () => assert.equal(await marked(page, "enemy", "found").count(), 3));
    assert.equal(await page.locator(".sea-log li", { hasText: "tells it that it hit" }).count(), 3);
    await assertAccessible(page);
  },
  { colorScheme: "dark" },
);

browserTest("classic mode is played on the keys, errors included", async ({ page, open }) => {
  await fixChance(page, 0);
  await open("/en/sea-battle");
  await page.getByRole("radio", { name: "Classic" }).click();
  await tap(page, "0 RTN R/S");
  await expectStatus(page, "There must be 1 to 99 ships");
  await tap(page, "RTN 2 R/S");
  await expectStatus(page, "It fires at 0.");
  await tap(page, "1 0 0 R/S");
  await expectStatus(page, "A shot is 0 to 99");
  assert.doesNotMatch(await page.locator(".sea-status").textContent(), /БП/);
  await square(page, "own", 31).click();
  await tap(page, "1 CHS R/S");
  await expectStatus(page, "It fires at 31.");

  await page.reload();
  await expectDisplay(page, "31.");
  assert.equal(await square(page, "own", 31).getAttribute("data-mark"), "ship");
  await tap(page, "1 CHS R/S");
  await expectStatus(page, "the calculator has won");
  await peek(page);
  await assertAccessible(page);
});

browserTest("a second tab's game leaves the first tab's whole", async ({ page, context, open }) => {
  const second = await context.newPage();
  for (const tab of [page, second]) {
    await fixChance(tab, 0.25);
    await open("/en/sea-battle", tab);
  }
  for (const [tab, ships] of [[page, 3], [second, 5]]) {
    await setShips(tab, ships);
    await button(tab, "To battle").click();
    await expectStatus(tab, "Your turn");
  }
  const expectShips = (count) =>
    eventually(async () => assert.equal(await marked(page, "own", "ship").count(), count));
  await page.reload();
  await expectShips(3);
  await second.close();
  await button(page, "Bring back a game").click();
  await expectShips(5);
  await fire(page, 50);
});

browserTest("a classic game outlives New game and a reload", async ({ page, open }) => {
  await fixChance(page, 0);
  await open("/en/sea-battle");
  await page.getByRole("radio", { name: "Classic" }).click();
  await tap(page, "RTN 2 R/S");
  await expectStatus(page, "It fires at 0.");
  await button(page, "New game").click();
  await page.reload();
  await button(page, "Bring back a game").click();
  await expectStatus(page, "It fires at 0.");
  await tap(page, "1 CHS R/S");
  await expectStatus(page, "It fires at 31.");
  assert.equal(await button(page, "Bring back a game").count(), 0);
});

async function bring(page, text) {
  await openTab(page, "Program");
  await page.getByRole("radio", { name: "Published" }).click();
  await page.getByLabel("The published listing").fill(text);
  await button(page, "Use this listing").click();
}

browserTest("another listing is not taken for the published one", async ({ page, open }) => {
  await open("/en/sea-battle");
  await bring(page, "1 2 + С/П");
  await page.getByText("is not the published Sea Battle").waitFor();
  await bring(page, "1\nфыва");
  await page.getByText("Line 2: “фыва”").waitFor();
  await page.getByText("games/Naval Battle.m61").waitFor();
});

browserTest(
  `the published table is recognised, kept and played${NEEDS_SHARED}`,
  async ({ page, open }) => {
    await fixChance(page, 0.25);
    await open("/en/sea-battle");
    await bring(page, publishedTable());
    await page.getByText("This is the published Sea Battle").waitFor();
    await open("/en/sea-battle");
    await setShips(page, 2);
    await button(page, "To battle").click();
    await expectStatus(page, "Your turn");
    for (const ship of await peek(page)) await fire(page, ship);
    await expectStatus(page, "You win!");
    await page.getByText("divide with a remainder").waitFor();
  },
  { ignore: !HAS_SHARED },
);

browserTest(
  `the published program's faults are explained${NEEDS_SHARED}`,
  async ({ page, open }) => {
    await open("/en/sea-battle");
    await page.getByRole("radio", { name: "Classic" }).click();
    await page.getByRole("radio", { name: "Published" }).click();
    const script = `hin 0000 ${
      printHex({ program: publishedProgram() }).replaceAll(" ", "")
    }000000\nrun\n`;
    await page.locator("input[type=file]").setInputFiles({
      name: "Naval Battle.m61",
      mimeType: "text/plain",
      buffer: Buffer.from(script),
    });
    await page.getByText("This is the published Sea Battle").waitFor();

    await page.keyboard.type("0.5nsc");
    await page.getByText("Rc is negative").waitFor();
    await tap(page, "0 STO EE 1 RTN R/S");
    await expectStatus(page, "It fires at 13.");
    await tap(page, "1 0 0 R/S");
    await expectStatus(page, "БП 0 2");

    // A full map of shots, as after a hundred moves in which no hit was admitted.
    await page.keyboard.type("0kds6s7s8s9g02");
    await page.getByText("It has fired at every square").waitFor();
    await tap(page, "5 R/S");
    await page.getByText("searching for ever, and has been stopped").waitFor();
  },
  { ignore: !HAS_SHARED },
);
