import assert from "node:assert/strict";
import { LEVELS } from "../../../content/levels/campaign.ts";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  DESKTOP,
  LANDSCAPE,
  PHONE,
} from "../../support/browser.ts";
import { builtPages } from "../../support/built_pages.ts";

/** A game's levels share one screen, so every eighth stands for the rest. */
const isSkipped = (path) => LEVELS.findIndex(({ id }) => path.endsWith(`/play/${id}`)) % 8 > 0;

/** Each language has a test file of its own, so that they run side by side. */
export function testEveryPage(lang) {
  browserTest(
    `every page in ${lang} passes axe in both themes and fits a phone`,
    async ({ page, open, t }) => {
      const paths = builtPages().filter((path) => path.startsWith(`/${lang}`) && !isSkipped(path));
      assert.ok(paths.length > 30);
      for (const path of [...paths, `/${lang}/nowhere`]) {
        await t.step(path, async () => {
          await page.setViewportSize(DESKTOP.viewport);
          await page.emulateMedia({ colorScheme: "light" });
          await open(path);
          await assertAccessible(page);
          await page.emulateMedia({ colorScheme: "dark" });
          for (const { viewport } of [LANDSCAPE, PHONE]) {
            await page.setViewportSize(viewport);
            await assertNoSidewaysScroll(page);
          }
          await assertAccessible(page);
        });
      }
    },
    { reducedMotion: "reduce" },
  );
}
