import { DESCRIPTORS } from "../engine/descriptors.ts";
import type { Program } from "../engine/program.ts";

/** Long enough for a phone's "save this file?" question. */
const URL_LIFETIME_MS = 120_000;

/** Hands a text to the user as a file. Any name will do: it is made safe for a file system. */
export function downloadText(
  fileName: string,
  text: string,
  // With a text type, Android and iOS add ".txt" to endings that they do not know.
  type: string = "application/octet-stream",
): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  const download = fileName.replace(/[<>:"/\\|?*\p{Cc}]/gu, "_").replace(/^[.\s]+/, "_");
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}

export function downloadProgram({ game, name, text }: Program): void {
  downloadText((name || game) + DESCRIPTORS[game].fileEndings[0], text);
}
