// Where the reader brings a copy of the published program, on the game's page and in the manual.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Bilingual } from "../../platform/language.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { ChooseFiles } from "../../platform/ui/choose_files.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import { PasteField } from "../../platform/ui/paste_field.tsx";

const REPOSITORY = "bolknote/MK61S_MINI";
const FILE = "games/Naval Battle.m61";
/** Later commits keep the file elsewhere. */
const COMMIT = "3222136438dd6aee49532f59891d23f489b40f76";
const FILE_URL = encodeURI(`https://github.com/${REPOSITORY}/blob/${COMMIT}/${FILE}`);

const en = {
  where: `There is a copy on GitHub, in the project ${REPOSITORY}:`,
  how: "Copy all the text of that file and paste it here, or download the file and open it.",
  paste: "The published listing",
  check: "Use this listing",
  open: "Open a file",
};

const ru: typeof en = {
  where: `Копия есть на GitHub, в проекте ${REPOSITORY}:`,
  how: "Скопируйте весь текст этого файла и вставьте сюда. Или скачайте файл и откройте его.",
  paste: "Опубликованный листинг",
  check: "Загрузить листинг",
  open: "Открыть файл",
};

const strings: Bilingual<typeof en> = { en, ru };

/** The assembler loads only once there is something to read. */
export function PublishedForm(): VNode {
  const { lang } = useSite();
  const t = useStrings(strings);
  const [problem, setProblem] = useState<string | null>(null);

  async function take(source: string | File): Promise<void> {
    const { importPublished } = await import("./published.tsx");
    setProblem(await importPublished(source, lang));
  }

  return (
    <div class="stack">
      <p>
        {t.where} <a href={FILE_URL} target="_blank" rel="noreferrer" translate={false}>{FILE}</a>.
        {" "}
        {t.how}
      </p>
      <PasteField label={t.paste} action={t.check} onSubmit={take} />
      {problem && <Notice tone="danger">{problem}</Notice>}
      <ChooseFiles label={t.open} onChoose={([file]) => take(file)} />
    </div>
  );
}
