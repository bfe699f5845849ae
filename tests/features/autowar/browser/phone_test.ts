import assert from "node:assert/strict";
import {
  assertNoSidewaysScroll,
  browserTest,
  eventually,
  LANDSCAPE,
  PHONE,
} from "../../../support/browser.ts";
import { button, expectTick } from "../../workshop/browser/support.ts";
import {
  boardOf,
  cellOn,
  editorOf,
  expectLit,
  expectRobot,
  expectText,
  HUNT,
  openBattle,
  panel,
} from "./support.ts";

for (const [posture, device] of Object.entries({ upright: PHONE, "on its side": LANDSCAPE })) {
  browserTest(`a phone ${posture} types by command keys, and sees what it types`, async (test) => {
    const { page } = test;
    await openBattle(test, HUNT);
    const editor = await editorOf(page);
    for (const name of ["autocapitalize", "autocorrect"]) {
      assert.equal(await editor.getAttribute(name), "off");
    }
    await editor.locator(".cm-line").last().tap();
    const keys = page.getByRole("group", { name: "Command keys" });
    for (const key of ["X", "=", "E", "F", "."]) {
      await keys.locator(".command-key:not(.repeat-key)", { hasText: new RegExp(`^[${key}]`) })
        .tap();
    }
    await page.getByRole("option", { name: "bump" }).tap();
    await expectText(editor.locator(".cm-line").last(), "X=E F.bump");

    const again = button(keys, "F.bump again");
    const { x, y, width, height } = await again.boundingBox();
    assert.ok(height >= 44 && x + width <= device.viewport.width);
    for (let taps = 0; taps < 5; taps++) await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expectText(editor.locator(".cm-line").last(), `X=E${" F.bump".repeat(6)}`);

    // The keyboard takes half of the screen, and a mistake brings a message under the text.
    await page.setViewportSize({ ...device.viewport, height: device.viewport.height / 2 });
    await page.keyboard.type("\n\n\n\n\n\n\n\nG.nowhere");
    await panel(page).locator(".problem-error").waitFor();
    await eventually(async () => {
      const line = await editor.locator(".cm-activeLine").boundingBox();
      const row = await keys.boundingBox();
      assert.ok(line.y >= 0 && line.y + line.height <= row.y, `the line is at ${line.y}`);
    });
  }, device);

  browserTest(`a phone ${posture} inspects, steps and sets a breakpoint`, async (test) => {
    const { page } = test;
    await openBattle(test, HUNT, { tick: 4 });
    await boardOf(page).tap(await cellOn(boardOf(page), 4, 2));
    await expectRobot(page, 0);
    const editor = await editorOf(page);
    await button(panel(page), "One command forward").tap();
    await expectLit(page, "I.bite");
    await page.getByRole("button", { name: /tick back/i }).tap();
    await expectLit(page, "F.bump");

    await editor.getByText("A", { exact: true }).tap();
    assert.equal(await editor.getAttribute("inputmode"), "none");
    await button(panel(page), "Breakpoint on this command").tap();
    await button(panel(page), "On to the next breakpoint").tap();
    await expectTick(page, 6);
  }, device);

  browserTest(`no tab in Russian is wider than a phone ${posture}`, async (test) => {
    const { page } = test;
    await openBattle(test, HUNT, { tick: 8, selected: 0, lang: "ru" });
    const loaded = {
      Код: ".cursor-hint",
      Бой: ".setup-numbers",
      Отладчик: ".robot-facts",
      Профиль: ".bar-list",
      Песочница: ".sandbox-robot",
    };
    for (const [name, selector] of Object.entries(loaded)) {
      await page.getByRole("tab", { name }).tap();
      await panel(page).locator(selector).first().waitFor();
      await assertNoSidewaysScroll(page);
    }
    await boardOf(page).tap(await cellOn(boardOf(page), 7, 7));
    await expectText(page.locator(".sandbox-robot h2"), "Робот 2 в клетке (7, 7)");
  }, device);
}
