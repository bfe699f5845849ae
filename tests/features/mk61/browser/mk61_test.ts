import assert from "node:assert/strict";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  awake,
  browserTest,
  eventually,
  PHONE,
} from "../../../support/browser.ts";
import { button } from "../../workshop/browser/support.ts";
import { displayOf, expectDisplay, linkTo, register, tap, typeListing } from "./support.ts";

const COUNTER = "loop: П→x0 1 + x→П0 БП loop";

const currentStep = (page) => page.locator(".mk61-cells [aria-current] small").textContent();
const expectStep = (page, address) =>
  eventually(async () => assert.equal(await currentStep(page), address));
const expectStatus = (page, text) =>
  page.locator(".mk61-status .badge", { hasText: text }).waitFor();

browserTest(
  "the keys work by touch, and the state outlives a reload and a change of language",
  async ({ page, open }) => {
    await open("/en/mk61");
    await tap(page, "2 ENT 2 F XY STO .");
    await expectDisplay(page, "3.9999996");
    await eventually(async () => assert.equal(await register(page, "Ra"), "3.9999996"));
    await page.getByRole("radio", { name: "Degrees" }).click();
    await tap(page, "3 0 F");
    await page.locator('.mk61-keypad[data-legend="f"]').waitFor();
    await assertNoSidewaysScroll(page);

    await page.locator(".site-language").click();
    await page.waitForURL(/\/ru\/mk61/);
    await awake(page);
    await tap(page, "7");
    await expectDisplay(page, "5.0000002-01");
    await page.reload();
    await expectDisplay(page, "5.0000002-01");
    assert.equal(await register(page, "Ra"), "3.9999996");
    await assertAccessible(page);
  },
  { ...PHONE, colorScheme: "dark" },
);

browserTest(
  "the keyboard works in any layout, and leaves the editor alone",
  async ({ page, open }) => {
    await open("/en/mk61");
    await tap(page, "6");
    for (const key of ["Enter", "7", "*", "s", "b"]) await page.keyboard.press(key);
    await eventually(async () => assert.equal(await register(page, "Rb"), "42"));

    const russian = [["1", "Digit1"], [".", "Slash"], ["5", "Digit5"], ["а", "KeyF"], [
      "*",
      "Digit8",
    ]];
    await page.evaluate((strokes) => {
      for (const [key, code] of strokes) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true }));
      }
    }, russian);
    await expectDisplay(page, "2.25");

    await page.locator(".cm-content").click();
    await page.keyboard.type("; 123");
    assert.equal(await displayOf(page), "2.25");
    await assertAccessible(page);
  },
);

browserTest("a listing runs, stops at a breakpoint and steps both ways", async ({ page, open }) => {
  await open("/en/mk61");
  await typeListing(page, "R1 = 5\nП→x1 Fx² 1 + С/П");
  await button(page, "02 1 breakpoint").click();
  await button(page, "Run from 00").click();
  await expectStatus(page, "Paused");
  assert.deepEqual([await currentStep(page), await register(page, "X")], ["02", "25"]);
  await button(page, "One instruction").click();
  await expectStep(page, "03");
  await page.keyboard.press("[");
  await page.keyboard.press("[");
  await expectStep(page, "01");
  await button(page, "02 1 breakpoint").click();
  await button(page, "Continue").click();
  await expectDisplay(page, "26.");

  await page.locator(".cm-content").click();
  await page.keyboard.insertText(" фыва");
  await page.getByText("“фыва” is not an MK-61 instruction").first().waitFor();
  await button(page, "Run from 00").click();
  await expectDisplay(page, "26.");
});

browserTest(
  "an endless program rests while hidden, outlives the worker and can be stopped",
  async ({ page, open }) => {
    await open(linkTo(COUNTER));
    await button(page, "03 x→П0 breakpoint").waitFor();
    await page.getByRole("radio", { name: "Real speed" }).click();
    await button(page, "Run from 00").click();
    await eventually(async () => assert.equal(await register(page, "R0"), "1"));
    await page.getByRole("radio", { name: "Instant" }).click();
    const count = async () => Number(await register(page, "R0"));
    await eventually(async () => assert(await count() > 1000));

    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await setHidden(true);
    const resting = await eventually(async () => {
      const before = await count();
      await page.waitForTimeout(400);
      assert.equal(await count(), before);
      return before;
    });

    await page.workers()[0].evaluate(() => close());
    await setHidden(false);
    await eventually(async () => assert(await count() > resting));
    await button(page, "Stop").click();
    await expectStatus(page, "Ready");
  },
);

browserTest("unspecified behaviour is pointed out", async ({ page, open }) => {
  await open("/en/mk61");
  await tap(page, "STO +");
  await page.locator(".mk61-notes", { hasText: "so it was cancelled" }).waitFor();
});

browserTest("bytes are disassembled, and a step under the cursor is explained", async (test) => {
  const { page, open } = test;
  await open(linkTo("41 D7 5E 00 50"));
  await page.getByText("5 of 105 steps").waitFor();
  await page.getByRole("radio", { name: "Latin" }).click();
  await button(page, "01 K RCL 7 breakpoint").waitFor();
  await button(page, "Open memory as a listing").click();
  await page.locator(".cm-line", { hasText: "03. 00" }).click();
  await page.locator(".mk61-listing .mk61-next", { hasText: "02. X=0 00 — " }).waitFor();
});

browserTest("a breakpoint stays on its step as others are typed above", async ({ page, open }) => {
  await open("/en/mk61");
  await typeListing(page, "П→x1\nFx²\n1\n+\nend: С/П");
  await button(page, "02 1 breakpoint").click();
  await page.locator(".cm-content").press("ControlOrMeta+Home");
  await page.keyboard.type("Fx=0 end\n");
  await button(page, "04 1 breakpoint").and(page.locator("[aria-pressed=true]")).waitFor();
  assert.equal(await page.locator(".mk61-cells [aria-pressed=true]").count(), 1);
});
