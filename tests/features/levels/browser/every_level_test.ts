import assert from "node:assert/strict";
import { LEVELS } from "../../../../content/levels/campaign.ts";
import { browserTest, PHONE } from "../../../support/browser.ts";
import { assertAllInSight } from "../../workshop/browser/in_sight.ts";
import { LEVEL_PARTS } from "./support.ts";

const findClipped = () =>
  [...document.querySelectorAll(".level-title h1, .play-notices")]
    .filter((part) =>
      part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth
    )
    .map((part) => part.textContent);

// Russian is the longer of the two languages.
browserTest("every level is one screen at 360×640, in Russian", async ({ page, open, t }) => {
  for (const { id, game, source } of LEVELS) {
    await t.step(id, async () => {
      await open(`/ru/play/${id}`);
      const editor = game === "snakes"
        ? ".easel-card"
        : source.tools
        ? ".tile-palette"
        : ".typed-editor";
      await assertAllInSight(page, [editor], LEVEL_PARTS);
      assert.deepEqual(await page.evaluate(findClipped), []);
    });
  }
}, PHONE);
