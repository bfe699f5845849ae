import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { NamedText, Program } from "../../engine/program.ts";
import { useGame } from "../../platform/game_views.ts";
import { formatWhen } from "../../platform/language.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { toast } from "../../platform/ui/toast.ts";
import type { ChangedLine } from "./changes.ts";
import { saveText } from "./library.ts";
import type { Revision, SavedProgram } from "./records.ts";
import { earlierRevisions } from "./revisions.ts";
import { libraryStrings } from "./strings.ts";

const PAGE = 10;

interface RevisionsDialogProps {
  /** Undefined for a copy that is not in the library. */
  program: SavedProgram | undefined;
  onKeep?(): void;
  onFight?(revision: NamedText): void;
  onClose(): void;
}

export function RevisionsDialog(
  { program, onKeep, onFight, onClose }: RevisionsDialogProps,
): VNode {
  const t = useStrings(libraryStrings);
  const [revisions, setRevisions] = useState<Revision[] | null>(program ? null : []);
  const [shown, setShown] = useState(PAGE);
  useEffect(() => {
    if (program) earlierRevisions(program).then(setRevisions);
  }, [program]);

  function keep(): void {
    onKeep?.();
    onClose();
    toast(t.revisionKept);
  }

  return (
    <Dialog title={t.revisions} onClose={onClose}>
      {revisions?.length === 0 && <p class="muted">{t.noRevisions}</p>}
      {program && revisions && revisions.length > 0 && (
        <ul class="revisions">
          {revisions.slice(0, shown).map((revision) => (
            <RevisionRow key={revision.id} {...{ program, revision, onFight, onClose }} />
          ))}
        </ul>
      )}
      {revisions && revisions.length > shown && (
        <button
          type="button"
          class="button"
          onClick={() => setShown(shown + PAGE)}
        >
          {t.showMore}
        </button>
      )}
      {onKeep && <button type="button" class="button" onClick={keep}>{t.keepRevision}</button>}
    </Dialog>
  );
}

function RevisionRow(
  { program, revision, onFight, onClose }: RevisionsDialogProps & {
    program: SavedProgram;
    revision: Revision;
  },
): VNode {
  const t = useStrings(libraryStrings);
  const when = formatWhen(revision.editedAt, useSite().lang);
  const text = useGame(program.game).passwords?.carryOver(program.text, revision.text) ??
    revision.text;

  function restore(): void {
    saveText(program, text);
    onClose();
    toast(t.restored);
  }

  function fight(): void {
    onClose();
    onFight?.({ name: `${program.name} (${when})`, text });
  }

  return (
    <li>
      <div class="row">
        <strong>{when}</strong>
        {onFight && <button type="button" class="button" onClick={fight}>{t.fight}</button>}
        <button type="button" class="button" onClick={restore}>{t.restore}</button>
      </div>
      <RevisionChanges program={program} earlier={revision.text} />
    </li>
  );
}

/** How a program's text has changed since an earlier one. */
function RevisionChanges(
  { program, earlier }: { program: Program; earlier: string },
): VNode {
  const t = useStrings(libraryStrings);
  const [lines, setLines] = useState<ChangedLine[]>([]);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    import("./changes.ts")
      .then(({ changedLines }) => setLines(changedLines(earlier, program.text)));
  }, [earlier, program.text]);

  const { passwords } = useGame(program.game);
  const isLocked = passwords && [program.text, earlier].some(passwords.hides);
  if (isLocked) return <p class="muted">{t.locked}</p>;
  const count = (sign: string): number => lines.filter((line) => line.sign === sign).length;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="muted">{t.lineChanges(count("+"), count("−"))}</summary>
      {isOpen && (
        <pre class="revision-changes scroll-x" tabIndex={0}>
          {lines.map(({ sign, text }, index) => (
            <span key={index} data-sign={sign}>{sign} {text}</span>
          ))}
        </pre>
      )}
    </details>
  );
}
