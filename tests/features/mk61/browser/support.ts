import assert from "node:assert/strict";
import { encodeLink } from "../../../../engine/links/mod.ts";
import { eventually } from "../../../support/browser.ts";

/** Taps keys on the case, by their names in scenarios. */
export async function tap(page, keys) {
  for (const key of keys.split(" ")) await page.locator(`.mk61-key[data-key="${key}"]`).click();
}

export const displayOf = async (page) =>
  (await page.locator(".mk61-case .mk61-display").getAttribute("aria-label")).replace(/^.*?: /, "");

export const expectDisplay = (page, text) =>
  eventually(async () => assert.equal(await displayOf(page), text));

export const linkTo = (text) =>
  `/en/mk61#${encodeLink({ kind: "program", game: "mk61", name: "Sent", text })}`;

export const register = (page, name) =>
  page.locator(`.mk61-state [data-register="${name}"] dd`).textContent();

export async function typeListing(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText(text);
}
