import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { contestWording } from "../../../content/diagnostics/contest.ts";
import { contestPageStrings } from "../../../content/strings/contest_pages.ts";
import { tournamentStrings } from "../../../content/strings/tournament.ts";
import { builtInSeat, type Seat } from "../../../services/contest/bench.ts";
import type { Entries } from "../../../services/contest/entries.ts";
import type { TournamentModel } from "../../../services/contest/tournament_model.ts";
import { toast } from "../../../services/toast.ts";
import { ChooseFiles } from "../../library/choose_files.tsx";
import { PasteField } from "../../library/paste_field.tsx";
import { ProblemText } from "../../links/problem_text.tsx";
import { useStrings } from "../../site.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";

interface EntryDialogProps {
  model: TournamentModel;
  /** What could not be read the last time. */
  problems: Entries["problems"];
  onRead(sources: readonly (File | string)[], isInstead: boolean): void;
  onClose(): void;
}

/** Enters many bots at once: a chat's links, files, the library or an exported tournament. */
export function EntryDialog({ model, problems, onRead, onClose }: EntryDialogProps): VNode {
  const t = useStrings(tournamentStrings);
  const shared = useStrings(contestPageStrings);
  const [isInstead, setInstead] = useState(false);
  const read = (sources: (File | string)[]): void => onRead(sources, isInstead);

  function enter(seats: Seat[]): void {
    if (isInstead && seats.length > 0) model.seat([]);
    toast(t.added(model.enter(seats)));
    onClose();
  }

  return (
    <Dialog title={t.addMany} onClose={onClose}>
      <label class="check">
        <input type="checkbox" checked={isInstead} onChange={() => setInstead(!isInstead)} />
        {t.instead}
      </label>
      <PasteField label={t.pasteLabel} action={t.addPasted} onSubmit={(text) => read([text])} />
      {problems.length > 0 && (
        <Notice tone="danger">
          {problems.map(({ source, diagnostics }, index) => (
            <p key={index}>
              <strong>{source}:</strong>{" "}
              <ProblemText diagnostics={diagnostics} wording={contestWording} />
            </p>
          ))}
        </Notice>
      )}
      <ChooseFiles label={t.chooseFiles} multiple onChoose={read} />
      <div class="fields">
        <button type="button" class="button" onClick={() => model.bench.librarySeats().then(enter)}>
          {t.addLibrary}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => enter(model.bench.builtIns.map(builtInSeat))}
        >
          {shared.addBuiltIns}
        </button>
      </div>
    </Dialog>
  );
}
