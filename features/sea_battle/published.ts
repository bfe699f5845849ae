import { computed, type ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import { printHex } from "../../engine/mk61/listing/disassemble.ts";
import { mk61Syntax } from "../../engine/mk61/listing/mod.ts";
import { isPublished } from "../../engine/mk61/sea_battle/published.ts";
import { storedSignal } from "../../platform/store/stored_signal.ts";
import { loadLibrary, savedPrograms } from "../library/library.ts";

export const keptListing = storedSignal(
  "sea-battle/published",
  v.nullable(v.string()),
  null,
  "progress",
);

/** The reader's own copy of the published program, once they have brought one. */
export const publishedProgram: ReadonlySignal<number[] | undefined> = computed(() => {
  const parsed = mk61Syntax.parse(keptListing.value ?? "");
  return parsed.ok && isPublished(parsed.value.program) ? parsed.value.program : undefined;
});

/** Keeps the program if it is the published one, and says whether it is. */
export function keepPublished(program: number[]): boolean {
  if (!isPublished(program)) return false;
  keptListing.value = printHex({ program });
  return true;
}

/** Its file may have been imported into the library without ever being opened. */
export async function findInLibrary(): Promise<void> {
  await loadLibrary();
  for (const { text } of savedPrograms("mk61")) {
    const parsed = mk61Syntax.parse(text);
    if (parsed.ok && keepPublished(parsed.value.program)) return;
  }
}
