import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Diagnostic, Parsed } from "../../engine/diagnostic.ts";
import { findLevelIn } from "../../engine/levels/gradebook.ts";
import type { Level } from "../../engine/levels/level.ts";
import { formatWhen } from "../../platform/language.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import type { ReplacedWork } from "../../platform/store/replaced_work.ts";
import { ChoiceList } from "../../platform/ui/choice_list.tsx";
import { ChooseFiles } from "../../platform/ui/choose_files.tsx";
import { PasteField } from "../../platform/ui/paste_field.tsx";
import { checkPlayable } from "../levels/grader.ts";
import { levelInFile } from "./files.ts";
import { Problem } from "./problem.tsx";
import { homeworkStrings } from "./strings.ts";

interface LevelChooserProps {
  /** Levels to offer again, and what their list is called. */
  earlier: ReplacedWork<Level>;
  earlierTitle: string;
  /** Gets only a level that has passed the whole check. */
  onChoose(level: Level): void;
}

/** Takes a level from a pasted link, a file, or those that this browser has seen. */
export function LevelChooser({ earlier, earlierTitle, onChoose }: LevelChooserProps): VNode {
  const t = useStrings(homeworkStrings);
  const { lang } = useSite();
  const [problems, setProblems] = useState<Diagnostic[]>([]);
  async function take(read: Parsed<Level>): Promise<void> {
    const checked = read.ok ? await checkPlayable(read.value) : read;
    setProblems(checked.ok ? [] : checked.diagnostics);
    if (checked.ok) onChoose(checked.value);
  }

  return (
    <>
      <PasteField
        label={t.levelLink}
        action={t.open}
        onSubmit={(text) => take(findLevelIn(text))}
      />
      <ChooseFiles label={t.openLevelFile} onChoose={([file]) => levelInFile(file).then(take)} />
      <Problem diagnostics={problems} />
      {earlier.items.value.length > 0 && (
        <div class="field">
          <span>{earlierTitle}</span>
          <ChoiceList
            choices={earlier.items.value.map(({ work, at }) => ({
              label: work.title || "?",
              detail: formatWhen(at, lang),
              choose: () => onChoose(work),
            }))}
          />
        </div>
      )}
    </>
  );
}
