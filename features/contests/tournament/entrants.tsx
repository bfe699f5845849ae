import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_ENTRANTS } from "../../../engine/contest/tournament/plan.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { LINK, TRASH } from "../../../platform/ui/icons.ts";
import { toast } from "../../../platform/ui/toast.ts";
import { useDropAndPaste } from "../../library/page/use_drop_and_paste.ts";
import { Roster } from "../roster.tsx";
import { contestPageStrings } from "../strings.ts";
import type { Entries } from "./entries.ts";
import { EntryDialog } from "./entry_dialog.tsx";
import { tournamentStrings } from "./strings.ts";
import type { TournamentModel } from "./tournament_model.ts";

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
    const { readEntries } = await import("./entries.ts");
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
