import assert from "node:assert/strict";
import {
  assertAccessible,
  browserTest,
  DESKTOP,
  eventually,
  PHONE,
} from "../../../support/browser.ts";
import { button, expectPast, sizesOn } from "../../workshop/browser/support.ts";

const boardLabel = (page) => page.locator(".showcase canvas").getAttribute("aria-label");

browserTest(
  "the root picks the visitor's language, then their choice",
  async ({ page, origin }) => {
    await page.goto(`${origin}/`, { waitUntil: "commit" });
    await page.waitForURL(`${origin}/ru`);
    await page.locator("[data-switch-language]").click();
    await page.waitForURL(`${origin}/en`);
    await page.goto(`${origin}/`, { waitUntil: "commit" });
    await page.waitForURL(`${origin}/en`);
  },
  { locale: "ru-RU" },
);

browserTest("a chosen theme outlives the page", async ({ page, open }) => {
  const background = () =>
    page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  await open("/en/manual");
  const light = await background();
  await page.locator("[data-switch-theme]").click();
  await open("/ru/library");
  assert.equal(await scheme(), "dark");
  assert.notEqual(await background(), light);
});

browserTest("the home page's battle runs, and leads into the workshop", async ({ page, open }) => {
  await open("/en");
  await eventually(async () => assert.equal((await sizesOn(page)).length, 4));
  const before = await boardLabel(page);
  await eventually(async () => assert.notEqual(await boardLabel(page), before));
  await page.getByText("Snakes", { exact: true }).click();
  await page.locator(".showcase-teams").getByText("Chaser").waitFor();
  await page.getByRole("link", { name: "Change a bot" }).click();
  await page.waitForURL(/\/en\/snakes/);
  await expectPast(page, 0);
  assert.equal((await sizesOn(page)).length, 2);
  assert.equal(await page.locator(".card-strip-card").count(), 2);
}, PHONE);

browserTest("with reduced motion the home page waits to be asked", async ({ page, open }) => {
  await open("/en");
  await eventually(async () => assert.equal((await sizesOn(page)).length, 4));
  const before = await boardLabel(page);
  await button(page, "Play").click();
  await eventually(async () => assert.notEqual(await boardLabel(page), before));
}, { reducedMotion: "reduce" });

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  browserTest(`the tools are one level down on a ${name}`, async ({ page, open }) => {
    await open("/en");
    const links = page.locator("#site-nav").getByRole("link");
    const playing = ["Play", "Sea Battle", "Manual", "For teachers"];
    if (device === PHONE) await button(page, "Menu").click();
    assert.deepEqual(await links.allTextContents(), playing);
    await button(page, "Tools").click();
    await assertAccessible(page);
    await button(page, "Tools").click();
    assert.deepEqual(await links.allTextContents(), playing);
    await button(page, "Tools").click();
    await links.getByText("MK-61").click();
    await page.waitForURL(/\/en\/mk61$/);
    assert.match(await page.title(), /^MK-61/);
  }, device);
}

browserTest(
  "a game's tabs stay apart with large text, and lead to every contest",
  async ({ page, open }) => {
    await open("/ru/snakes/ladder");
    await page.evaluate(() => document.documentElement.style.fontSize = "200%");
    const tabs = page.getByRole("navigation", { name: "Страницы этой игры" }).getByRole("link");
    const words = await tabs.evaluateAll((links) =>
      links.map((link) => {
        const range = new Range();
        range.selectNodeContents(link);
        return range.getBoundingClientRect().toJSON();
      })
    );
    assert.equal(words.length, 4);
    words.slice(1).forEach((word, before) => {
      assert.ok(word.top >= words[before].bottom || word.left >= words[before].right + 12);
      assert.ok(word.right <= 360);
    });
    await tabs.getByText("Состязания").click();
    await page.getByRole("link", { name: "Тренер", exact: true }).click();
    await page.waitForURL(/\/ru\/snakes\/trainer$/);
  },
  PHONE,
);
