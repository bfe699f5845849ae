import { DESCRIPTORS } from "../engine/descriptors.ts";
import type { Program } from "../engine/program.ts";
import { pauseIfDue } from "./slices.ts";

/** Long enough for a phone's "save this file?" question. */
const URL_LIFETIME_MS = 120_000;

/** Any name will do: it is made safe for a file system. */
export function fileOf(name: string, content: BlobPart, type: string): File {
  const safeName = name.replace(/[<>:"/\\|?*\p{Cc}]/gu, "_").replace(/^[.\s]+/, "_");
  return new File([content], safeName, { type });
}

export function downloadFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}

export function downloadText(
  fileName: string,
  text: string,
  // With a text type, Android and iOS add ".txt" to endings that they do not know.
  type: string = "application/octet-stream",
): void {
  downloadFile(fileOf(fileName, text, type));
}

/** For a text of many megabytes, which would take too long to encode at once. */
export async function downloadParts(
  fileName: string,
  parts: readonly string[],
  type: string = "application/octet-stream",
): Promise<void> {
  const blobs: Blob[] = [];
  for (const part of parts) {
    await pauseIfDue();
    blobs.push(new Blob([part]));
  }
  downloadFile(fileOf(fileName, new Blob(blobs), type));
}

export function downloadProgram({ game, name, text }: Program): void {
  downloadText((name || game) + DESCRIPTORS[game].fileEndings[0], text);
}
