// The published Sea Battle does not come with the site. The reader's own copy is kept on the device.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { printHex } from "../../engine/mk61/listing/disassemble.ts";
import { mk61Syntax } from "../../engine/mk61/listing/syntax.ts";
import { isPublished } from "../../engine/mk61/sea_battle/programs.ts";
import type { Bilingual } from "../../platform/language.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { storedSignal } from "../../platform/store/stored_signal.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import { loadLibrary, savedPrograms } from "../library/library.ts";

export const storedListing = storedSignal(
  "sea-battle/published",
  v.nullable(v.string()),
  null,
  "progress",
);

/** The reader's own copy of the published program, once they have imported one. */
export const publishedProgram: ReadonlySignal<number[] | undefined> = computed(() => {
  const parsed = mk61Syntax.parse(storedListing.value ?? "");
  return parsed.ok && isPublished(parsed.value.program) ? parsed.value.program : undefined;
});

/** Keeps the program if it is the published one, and says whether it is. */
export function storePublished(program: number[]): boolean {
  if (!isPublished(program)) return false;
  storedListing.value = printHex({ program });
  return true;
}

/** Its file may have been imported into the library without ever being opened. */
export async function findInLibrary(): Promise<void> {
  await loadLibrary();
  for (const { text } of savedPrograms("mk61")) {
    const parsed = mk61Syntax.parse(text);
    if (parsed.ok && storePublished(parsed.value.program)) return;
  }
}

const en = {
  published: "This is the published Sea Battle. It has been kept on this device.",
  playPublished: "Play it on the boards",
};

const ru: typeof en = {
  published: "Это опубликованный «Морской бой». Он сохранён на этом устройстве.",
  playPublished: "Сыграть на полях",
};

const noticeStrings: Bilingual<typeof en> = { en, ru };

/** For the calculator page: keeps the published program when it is opened there, and says so. */
export function PublishedNotice({ program }: { program: number[] }): VNode | null {
  const site = useSite();
  const t = useStrings(noticeStrings);
  const isKnown = useMemo(() => isPublished(program), [program]);
  useEffect(() => void storePublished(program), [isKnown]);
  if (!isKnown) return null;
  return (
    <Notice tone="good">
      {t.published} <a href={pageUrl(site, "/sea-battle?published")}>{t.playPublished}</a>
    </Notice>
  );
}
