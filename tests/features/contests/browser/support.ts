import { assertAccessible, assertNoSidewaysScroll } from "../../../support/browser.ts";
import { pathOf } from "../../workshop/browser/support.ts";

export const MARKUP = "<img src=x onerror=alert(1)>";

export const linkTo = (game, name, text) =>
  `https://example.org${pathOf({ kind: "program", game, name, text })}`;

export async function setNumber(page, label, value) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(String(value));
  await field.blur();
}

/** Puts a pasted text or link in the place of a listed bot. */
export async function replaceWithPasted(page, index, text) {
  await page.locator(".roster-bot").nth(index).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("tab").last().click();
  await dialog.getByRole("textbox").fill(text);
  await dialog.locator(".button.primary").click();
  await dialog.waitFor({ state: "detached" });
}

export async function assertTidy(page) {
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);
}
