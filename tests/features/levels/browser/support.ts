import { LEVELS } from "../../../../content/levels/campaign.ts";
import { button } from "../../workshop/browser/support.ts";

export const firstLevelOf = (game) => LEVELS.find((level) => level.game === game);

/** The one tap that solves each game's first level. */
export const FIRST_TAPS = {
  autowar: ".tile-palette .chip:first-child",
  snakes: ".card-grid [role=row]:nth-child(3) > :nth-child(4)",
  mk61: ".tile-palette .chip:first-child",
};

export const LEVEL_PARTS = [".play-board", ".level-task", ".level-run"];

export const tile = (page, name) => button(page.locator(".tile-palette"), name);
export const chipsOn = (page) =>
  page.locator(".tile-program .chip:not(.chip-start)").allInnerTexts();
export const openTab = (page, name) => page.getByRole("tab", { name, exact: true }).click();
export const winOn = (page) => page.getByRole("dialog", { name: "Solved!" });

/** Opens every hint, and takes the solution that is then offered. */
export async function takeSolution(page) {
  await openTab(page, "Hints");
  await page.locator(".level-help").waitFor();
  const nextHint = page.getByRole("button", { name: /^Hint \d/ });
  while (await nextHint.count() > 0) await nextHint.click();
  await button(page, "Show me a solution").click();
}
