// The published Sea Battle does not come with the site. The reader's own copy is kept on the device.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { isError } from "../../engine/diagnostic.ts";
import { disassemble, printHex } from "../../engine/mk61/listing/disassemble.ts";
import { mk61Syntax } from "../../engine/mk61/listing/syntax.ts";
import {
  isPublished,
  programLength,
  PUBLISHED_LENGTH,
} from "../../engine/mk61/sea_battle/programs.ts";
import { positionAt, splitLines } from "../../engine/text/lines.ts";
import { commonWording } from "../../platform/common_diagnostics.ts";
import { readDroppedFile } from "../../platform/editor/dropped_file.ts";
import { type Bilingual, countEn, countRu, type Language } from "../../platform/language.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import { toast } from "../../platform/ui/toast.ts";
import { word } from "../../platform/wording.ts";
import { loadLibrary, savedPrograms } from "../library/library.ts";
import { listingWording } from "../mk61/listing_diagnostics.ts";
import { storedListing } from "./stored_listing.ts";

/** The reader's own copy of the published program, once they have imported one. */
export const publishedProgram: ReadonlySignal<number[] | undefined> = computed(() => {
  const parsed = mk61Syntax.parse(storedListing.value ?? "");
  return parsed.ok && isPublished(parsed.value.program) ? parsed.value.program : undefined;
});

/** What each step of that copy holds. */
export const publishedWords: ReadonlySignal<string[] | undefined> = computed(() =>
  publishedProgram.value && disassemble(publishedProgram.value, "russian")
);

/** Keeps the program if it is the published one, and says whether it is. */
function storePublished(program: number[]): boolean {
  if (!isPublished(program)) return false;
  storedListing.value = printHex({ program });
  return true;
}

/** Keeps a pasted text or a chosen file if it is the published program. Otherwise says what is wrong. */
export async function importPublished(
  source: string | File,
  lang: Language,
): Promise<string | null> {
  const t = strings[lang];
  const text = typeof source === "string" ? source : await readDroppedFile(source, lang);
  if (text === null) return null;
  const parsed = mk61Syntax.parse(text);
  if (!parsed.ok) {
    const first = parsed.diagnostics.find(isError)!;
    const place = first.span ? t.line(positionAt(splitLines(text), first.span.from).line) : "";
    return `${t.unreadable} ${place} ${word({ ...commonWording, ...listingWording }, first, lang)}`;
  }
  const { program } = parsed.value;
  if (storePublished(program)) {
    toast(t.published);
    return null;
  }
  const steps = programLength(program);
  if (steps === 0) return t.noSteps;
  return steps === PUBLISHED_LENGTH ? t.otherSteps : t.otherLength(steps);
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
  playPublished: "Play against it",
  unreadable: "This text cannot be read as a listing.",
  line: (line: number) => `Line ${line}:`,
  noSteps: "There is no program in this text. Paste the text of the file, not a link to it.",
  otherLength: (steps: number) =>
    `This is not the published Sea Battle: it has ${
      countEn(steps, "step")
    }, and should have ${PUBLISHED_LENGTH}. Check that you copied the right file, and all of it.`,
  otherSteps:
    "This is not the published Sea Battle: the length is right, but at least one step is different. Try copying it again.",
};

const ru: typeof en = {
  published: "Это опубликованный «Морской бой». Он сохранён на этом устройстве.",
  playPublished: "Сыграть с этой программой",
  unreadable: "Этот текст не удалось прочитать как листинг.",
  line: (line) => `Строка ${line}:`,
  noSteps: "В этом тексте нет программы. Вставьте сам текст файла, а не ссылку на него.",
  otherLength: (steps) =>
    `Это не опубликованный «Морской бой»: здесь ${
      countRu(steps, "шаг", "шага", "шагов")
    }, а должно быть ${PUBLISHED_LENGTH}. Проверьте, тот ли файл вы скопировали и весь ли.`,
  otherSteps:
    "Это не опубликованный «Морской бой»: длина верная, но хотя бы один шаг отличается. Попробуйте скопировать текст ещё раз.",
};

const strings: Bilingual<typeof en> = { en, ru };

/** For the calculator page: keeps the published program when it is opened there, and says so. */
export function PublishedNotice({ program }: { program: number[] }): VNode | null {
  const site = useSite();
  const t = useStrings(strings);
  const isKnown = useMemo(() => isPublished(program), [program]);
  useEffect(() => void storePublished(program), [isKnown]);
  if (!isKnown) return null;
  return (
    <Notice tone="good">
      {t.published} <a href={pageUrl(site, "/sea-battle?published")}>{t.playPublished}</a>
    </Notice>
  );
}
