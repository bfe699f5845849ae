import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { eventually } from "../../../support/browser.ts";

export const BACKUP_V1 = fileURLToPath(
  new URL("../fixtures/backup_v1.json", import.meta.url),
);

export const file = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

/** Imports on the library page, and waits for the outcome. */
export async function chooseFiles(page, files) {
  await page.locator(".library-toolbar input[type=file]").setInputFiles(files);
  await page.locator(".import-outcome").waitFor();
}

export const journalIsEmpty = (page) =>
  page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(":journal:")));

export const namesInLibrary = (page) => page.locator(".program-row a strong").allTextContents();

export const assertLibraryHolds = (page, names) =>
  eventually(async () => assert.deepEqual((await namesInLibrary(page)).sort(), names.toSorted()));

export async function pickAction(page, name, action) {
  await page.getByRole("button", { name: `More actions for “${name}”` }).click();
  await page.getByRole("dialog").getByRole("button", { name: action }).click();
}

/** The name and text of the file that an action downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

export async function downloadedBackup(page) {
  const button = page.getByRole("button", { name: "Download a backup" }).first();
  return JSON.parse((await downloaded(page, () => button.click())).text);
}

/** Puts raw records in the database, as damage or another release might. */
export function plantRecords(page, records, version) {
  return page.evaluate(([records, version]) =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open("poligon:/", version);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const transaction = request.result.transaction("records", "readwrite");
        for (const [key, record] of Object.entries(records)) {
          transaction.objectStore("records").put(record, key);
        }
        transaction.oncomplete = () => resolve(request.result.close());
      };
    }), [records, version]);
}
