import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { commonWording } from "../../content/diagnostics/common.ts";
import { listingWording } from "../../content/diagnostics/listing.ts";
import { word } from "../../content/diagnostics/wording.ts";
import { insideStrings } from "../../content/strings/sea_battle_inside.ts";
import { isError } from "../../engine/diagnostic.ts";
import { mk61Syntax } from "../../engine/mk61/listing/mod.ts";
import { PROGRAM_IDS, type ProgramId } from "../../engine/mk61/sea_battle/programs.ts";
import { positionAt, splitLines } from "../../engine/text/lines.ts";
import { keepPublished, publishedProgram } from "../../services/sea_battle/published.ts";
import { chosenProgram } from "../../services/sea_battle/settings.ts";
import { toast } from "../../services/toast.ts";
import { readDroppedFile } from "../editor/dropped_file.ts";
import { ChooseFiles } from "../library/choose_files.tsx";
import { PasteField } from "../library/paste_field.tsx";
import { useSite, useStrings } from "../site.tsx";
import { Notice } from "../ui/notice.tsx";
import { Segmented } from "../ui/segmented.tsx";

const REPOSITORY = "bolknote/MK61S_MINI";
const FILE = "games/Naval Battle.m61";
const LATER_FILE = "games/Naval Battle/autoexec.m61";

/** Our program or the published one, and the way to bring the latter. */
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
      {isMissing ? <BringPublished /> : <p class="muted">{t.about[chosen]}</p>}
      {!isMissing && playing && playing !== chosen && <Notice>{t.nextGame}</Notice>}
    </div>
  );
}

function BringPublished(): VNode {
  const { lang } = useSite();
  const t = useStrings(insideStrings);
  const [problem, setProblem] = useState("");

  function take(text: string): void {
    const parsed = mk61Syntax.parse(text);
    if (!parsed.ok) {
      const first = parsed.diagnostics.find(isError)!;
      const place = first.span ? t.line(positionAt(splitLines(text), first.span.from).line) : "";
      setProblem(`${place} ${word({ ...commonWording, ...listingWording }, first, lang)}`);
    } else if (keepPublished(parsed.value.program)) {
      const isScript = parsed.diagnostics.some(({ code }) => code === "listing.run-skipped");
      toast(isScript ? `${t.kept} ${t.runSkipped}` : t.kept);
    } else setProblem(t.stranger(parsed.value.program.length));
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
