import assert from "node:assert/strict";
import { eventually } from "../../../support/browser.ts";

/** Taps keys on the case, by their names in scenarios. */
export async function tap(page, keys) {
  for (const key of keys.split(" ")) await page.locator(`.mk61-key[data-key="${key}"]`).click();
}

export const displayOf = async (page) =>
  (await page.locator(".mk61-case .mk61-display").getAttribute("aria-label")).replace(/^.*?: /, "");

export const expectDisplay = (page, text) =>
  eventually(async () => assert.equal(await displayOf(page), text));
