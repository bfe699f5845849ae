import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isError } from "../../engine/diagnostic.ts";
import { mk61Syntax } from "../../engine/mk61/listing/syntax.ts";
import { PROGRAM_IDS, type ProgramId } from "../../engine/mk61/sea_battle/programs.ts";
import { positionAt, splitLines } from "../../engine/text/lines.ts";
import { commonWording } from "../../platform/common_diagnostics.ts";
import { readDroppedFile } from "../../platform/editor/dropped_file.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { ChooseFiles } from "../../platform/ui/choose_files.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import { PasteField } from "../../platform/ui/paste_field.tsx";
import { Segmented } from "../../platform/ui/segmented.tsx";
import { toast } from "../../platform/ui/toast.ts";
import { word } from "../../platform/wording.ts";
import { listingWording } from "../mk61/listing_diagnostics.ts";
import { insideStrings } from "./inside_strings.ts";
import { publishedProgram, storePublished } from "./published.tsx";
import { chosenProgram } from "./settings.ts";

const REPOSITORY = "bolknote/MK61S_MINI";
const FILE = "games/Naval Battle.m61";
const LATER_FILE = "games/Naval Battle/autoexec.m61";

/** Our program or the published one, and a form to import the latter. */
export function ProgramChoice({ playing }: { playing: ProgramId | undefined }): VNode {
  const t = useStrings(insideStrings);
  const chosen = chosenProgram.value;
  const isMissing = chosen === "published" && !publishedProgram.value;
  return (
    <div class="stack sea-program">
      <Segmented
        label={t.program}
        options={PROGRAM_IDS.map((id) => ({ value: id, label: t.programs[id] }))}
        value={chosen}
        onChange={(id) => chosenProgram.value = id}
      />
      {isMissing ? <ImportPublished /> : <p class="muted">{t.about[chosen]}</p>}
      {!isMissing && playing && playing !== chosen && <Notice>{t.nextGame}</Notice>}
    </div>
  );
}

function ImportPublished(): VNode {
  const { lang } = useSite();
  const t = useStrings(insideStrings);
  const [problem, setProblem] = useState("");

  function take(text: string): void {
    const parsed = mk61Syntax.parse(text);
    if (!parsed.ok) {
      const first = parsed.diagnostics.find(isError)!;
      const place = first.span ? t.line(positionAt(splitLines(text), first.span.from).line) : "";
      setProblem(`${place} ${word({ ...commonWording, ...listingWording }, first, lang)}`);
    } else if (storePublished(parsed.value.program)) {
      const isScript = parsed.diagnostics.some(({ code }) => code === "listing.run-skipped");
      toast(isScript ? `${t.kept} ${t.runSkipped}` : t.kept);
    } else setProblem(t.notPublished(parsed.value.program.length));
  }

  async function takeFile([file]: File[]): Promise<void> {
    const text = await readDroppedFile(file, lang);
    if (text !== null) take(text);
  }

  return (
    <>
      <p class="muted">
        {t.bring} {t.where} <code>{FILE}</code>,{" "}
        <a href={`https://github.com/${REPOSITORY}`} target="_blank" rel="noreferrer">
          {REPOSITORY}
        </a>. {t.moved} <code>{LATER_FILE}</code>.
      </p>
      <ChooseFiles label={t.open} onChoose={takeFile} />
      <PasteField label={t.paste} action={t.check} onSubmit={take} />
      {problem && <Notice tone="danger">{problem}</Notice>}
    </>
  );
}
