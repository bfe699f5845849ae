import { driverOf } from "../../support/any_browser.ts";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  PHONE,
} from "../../support/browser.ts";
import { VISITS } from "./first_visit.ts";

for (const [name, visit] of Object.entries(VISITS)) {
  browserTest(`${name} passes axe in both themes and fits a phone`, async ({ page, origin }) => {
    await visit(driverOf(page, `${origin}/`), "ru", async () => {
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        // A button's colour takes a moment to follow the theme.
        await page.evaluate(() => document.getAnimations().forEach((change) => change.finish()));
        await assertAccessible(page);
      }
      await assertNoSidewaysScroll(page);
    });
  }, PHONE);
}
