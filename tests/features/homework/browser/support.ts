import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { awake, eventually } from "../../../support/browser.ts";

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

export const linkIn = (page) =>
  page.getByRole("dialog").getByRole("textbox", { name: "Link", exact: true }).inputValue();

export const paste = (page, chat) => page.getByLabel("Paste the whole chat").fill(chat);

export const expectTotal = (page, passed, all) =>
  page.getByText(`Passed: ${passed} of ${all}.`, { exact: true }).waitFor();

export const rowOf = (page, author) =>
  page.locator("tbody", { has: page.getByRole("rowheader", { name: author, exact: true }) });

export const expectValue = (field, value) =>
  eventually(async () => assert.equal(await field.inputValue(), value));

export const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

export async function reload(page) {
  await page.reload();
  await awake(page);
}
