import type { VNode } from "preact";
import { PROGRAM_IDS, type ProgramId } from "../../engine/mk61/sea_battle/programs.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import { Segmented } from "../../platform/ui/segmented.tsx";
import { insideStrings } from "./inside_strings.ts";
import { publishedProgram } from "./published.tsx";
import { PublishedForm } from "./published_form.tsx";
import { chosenProgram } from "./settings.ts";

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
      <p class="muted">{isMissing ? t.bring : t.about[chosen]}</p>
      {isMissing && <PublishedForm />}
      {!isMissing && playing && playing !== chosen && <Notice>{t.nextGame}</Notice>}
    </div>
  );
}
