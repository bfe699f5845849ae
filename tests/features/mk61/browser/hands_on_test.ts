// The keyboard after a click, and what a phone has in sight.
import assert from "node:assert/strict";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  eventually,
  LANDSCAPE,
  PHONE,
} from "../../../support/browser.ts";
import { webkitTest } from "../../../support/webkit.ts";
import { button } from "../../workshop/browser/support.ts";
import { expectDisplay, register, tap } from "./support.ts";

browserTest("after a click, Space and Enter are still С/П and В↑", async ({ page, open }) => {
  await open("/en/mk61");
  await button(page, "Run from 00").click();
  await expectDisplay(page, "100.");
  await page.keyboard.type("0 ");
  await expectDisplay(page, "89.2");

  const clicks = [
    () => page.getByRole("radio", { name: "Degrees" }).click(),
    () => button(page, "Clear the calculator and load the listing").click(),
    async () => {
      await button(page, "Keyboard").click();
      await page.keyboard.press("Tab");
      await page.keyboard.press("Escape");
      await page.getByRole("dialog").waitFor({ state: "detached" });
    },
  ];
  for (const [index, click] of clicks.entries()) {
    await click();
    for (const key of ["Enter", `${index + 1}`, "Enter"]) await page.keyboard.press(key);
    await eventually(async () => assert.equal(await register(page, "Y"), `${index + 1}`));
  }
});

browserTest("a control reached by Tab keeps Space until Esc", async ({ page, open }) => {
  await open("/en/mk61");
  const sound = button(page, "Key click");
  await page.getByRole("radio", { name: "Instant" }).click();
  const before = await sound.getAttribute("aria-pressed");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await eventually(async () => assert.notEqual(await sound.getAttribute("aria-pressed"), before));
  await expectDisplay(page, "0.");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Space");
  await expectDisplay(page, "100.");
});

browserTest("in a classic game, Space works after New game or a square", async ({ page, open }) => {
  await open("/en/sea-battle");
  await page.getByRole("radio", { name: "Classic" }).click();
  await button(page, "New game").click();
  await page.getByText("ready").first().waitFor();
  const square = page.locator('[data-side="own"] .sea-squares button').first();
  await square.click();
  await page.keyboard.type("5o ");
  await eventually(async () =>
    assert.match(await page.locator(".sea-status strong").textContent(), /\d/)
  );
  assert.equal(await square.getAttribute("data-mark"), "ship");
});

webkitTest("gives Space to the calculator after a click or Esc", async ({ page, site }) => {
  const [TAB, ESCAPE] = ["\uE004", "\uE00C"];
  const read = (selector, name) =>
    page.evaluate(([at, name]) => document.querySelector(at)?.getAttribute(name), [selector, name]);
  const expect = (selector, name, pattern) =>
    eventually(async () => assert.match(await read(selector, name), pattern));
  const shows = (pattern) => expect(".mk61-case .mk61-display", "aria-label", pattern);
  await page.goto(`${site.url}en/mk61`);
  await eventually(async () => assert.notEqual(await read("[data-island]", "data-awake"), null));
  await page.click(".mk61-transport .primary");
  await shows(/ 100\.$/);
  await page.keyboard.type("0 ");
  await shows(/ 89\.2$/);

  const cell = ".mk61-cells button:last-child";
  await page.click(cell);
  await expect(cell, "aria-pressed", /true/);
  await page.keyboard.type("0 ");
  await shows(/ 76\.8$/);
  await page.click(".mk61-page-machine .segmented input");
  const sound = ".mk61-page-machine [aria-pressed]";
  const before = await read(sound, "aria-pressed");
  await page.keyboard.type(`${TAB} `);
  await expect(sound, "aria-pressed", before === "true" ? /false/ : /true/);
  await page.keyboard.type(`${ESCAPE}0 `);
  await shows(/ 62\.8$/);
  await expect(cell, "aria-pressed", /true/);
});

async function assertInSight(page, ...selectors) {
  await page.evaluate(() => scrollTo(0, 0));
  const screen = page.viewportSize();
  for (const selector of selectors) {
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    const fits = x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
    assert(fits, `${selector} is at ${[x, y]} and measures ${[width, height]}`);
  }
  await assertNoSidewaysScroll(page);
}

/** Copies a link, and holds the message that says so on the screen. */
async function assertToastMissesKeys(page) {
  await page.evaluate(() => {
    const later = setTimeout;
    globalThis.setTimeout = (run, delay) => later(run, delay === 5000 ? 500_000 : delay);
  });
  await button(page, "Поделиться").click();
  await button(page, "Копировать ссылку").click();
  await page.locator("dialog .toast").waitFor();
  await page.keyboard.press("Escape");
  const a = await page.locator("#toasts .toast").boundingBox();
  const b = await page.locator(".mk61-keypad").boundingBox();
  const isApart = a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y ||
    b.y + b.height <= a.y;
  assert(isApart, JSON.stringify([a, b]));
  await page.locator(".toast-button").click();
}

for (const [name, screen] of Object.entries({ upright: PHONE, sideways: LANDSCAPE })) {
  browserTest(`a phone held ${name} shows instructions and every key`, async ({ page, open }) => {
    await open("/ru/mk61");
    await assertToastMissesKeys(page);
    await page.locator(".draft-bar").getByRole("button", { name: /^Открыть/ }).click();
    await page.getByRole("button", { name: /Угадай число/ }).click();
    await page.locator(".mk61-instructions", { hasText: "Угадайте число от 1 до 100" }).waitFor();
    await assertInSight(page, ".mk61-instructions", ".mk61-display", ".mk61-keypad");
    const keys = await page.locator(".mk61-keypad").boundingBox();
    await tap(page, "7 STO 3 F EE 1");
    await page.getByText("попадают в эту копию").waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    assert.deepEqual(await page.locator(".mk61-keypad").boundingBox(), keys);
    await assertAccessible(page);
  }, screen);
}

browserTest("on a tablet no message covers the keys", async ({ page, open }) => {
  await open("/ru/mk61");
  await assertToastMissesKeys(page);
}, { viewport: { width: 800, height: 600 } });

browserTest("Sea Battle fits a phone held sideways", async ({ page, open }) => {
  await open("/ru/sea-battle");
  await assertInSight(page, '[data-side="own"]', ".sea-placing", ".sea-bar");
  await page.locator(".sea-placing .primary").click();
  await page.getByText("Ваш ход").waitFor();
  await assertInSight(page, '[data-side="own"]', '[data-side="enemy"]', ".sea-status", ".sea-bar");
  await assertAccessible(page);
  await page.getByRole("radio", { name: "Классика" }).click();
  await page.locator(".sea-advice").waitFor();
  await assertInSight(page, ".sea-advice", ".mk61-display", ".mk61-keypad", ".sea-bar");
  await assertAccessible(page);
}, LANDSCAPE);
