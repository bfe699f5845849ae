import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useStrings } from "../../../platform/site_context.tsx";
import { ChooseFiles } from "../../../platform/ui/choose_files.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { Notice } from "../../../platform/ui/notice.tsx";
import { PasteField } from "../../../platform/ui/paste_field.tsx";
import { toast } from "../../../platform/ui/toast.ts";
import { ProblemText } from "../../links/problem_text.tsx";
import { builtInSeat, type Seat } from "../bench.ts";
import { contestWording } from "../diagnostics.ts";
import { contestPageStrings } from "../strings.ts";
import type { Entries } from "./entries.ts";
import { tournamentStrings } from "./strings.ts";
import type { TournamentModel } from "./tournament_model.ts";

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
