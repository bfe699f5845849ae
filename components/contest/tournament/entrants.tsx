import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { contestPageStrings } from "../../../content/strings/contest_pages.ts";
import { tournamentStrings } from "../../../content/strings/tournament.ts";
import { MAX_ENTRANTS } from "../../../engine/contest/tournament/plan.ts";
import type { Entries } from "../../../services/contest/entries.ts";
import type { TournamentModel } from "../../../services/contest/tournament_model.ts";
import { toast } from "../../../services/toast.ts";
import { useDropAndPaste } from "../../library/page/use_drop_and_paste.ts";
import { useStrings } from "../../site.tsx";
import { Icon } from "../../ui/icon.tsx";
import { LINK, TRASH } from "../../ui/icons.ts";
import { Roster } from "../roster.tsx";
import { EntryDialog } from "./entry_dialog.tsx";

/** The list of entrants. A chat or files can be pasted or dropped anywhere on its page. */
export function Entrants({ model }: { model: TournamentModel }): VNode {
  const t = useStrings(tournamentStrings);
  const shared = useStrings(contestPageStrings);
  /** Null while the dialog is closed. */
  const [problems, setProblems] = useState<Entries["problems"] | null>(null);
  const { seats, cap } = model.setup.value;

  /** Says what a change did, and offers to take it back. */
  function undoable(change: () => string): void {
    const before = model.setup.peek();
    toast(change(), { action: { label: t.undo, run: () => model.setup.value = before } });
  }

  async function read(sources: readonly (File | string)[], isInstead = false): Promise<void> {
    const { readEntries } = await import("../../../services/contest/entries.ts");
    const entries = await readEntries(model.bench.game, sources, t);
    setProblems(entries.problems.length > 0 ? entries.problems : null);
    if (!entries.plan && entries.bots.length === 0) return;
    undoable(() => {
      const added = model.take(entries, isInstead);
      return entries.plan ? t.adopted : t.added(added);
    });
  }

  function clear(): string {
    model.seat([]);
    return t.cleared;
  }

  useDropAndPaste(read);
  return (
    <>
      <Roster
        bench={model.bench}
        label={t.entrants(seats.length)}
        seats={seats}
        least={0}
        most={MAX_ENTRANTS}
        cap={cap}
        wantsDraft
        onChange={(seats) => model.seat(seats)}
      >
        {seats.length > 0 && (
          <button
            type="button"
            class="button quiet"
            onClick={() => undoable(clear)}
          >
            <Icon shape={TRASH} />
            {shared.clear}
          </button>
        )}
      </Roster>
      <button type="button" class="button" onClick={() => setProblems([])}>
        <Icon shape={LINK} />
        {t.addMany}
      </button>
      {problems && (
        <EntryDialog
          model={model}
          problems={problems}
          onRead={read}
          onClose={() => setProblems(null)}
        />
      )}
    </>
  );
}
