import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_ENTRANTS } from "../../../engine/contest/tournament/plan.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { ChooseFiles } from "../../../platform/ui/choose_files.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { LINK, TRASH } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { PasteField } from "../../../platform/ui/paste_field.tsx";
import { toast } from "../../../platform/ui/toast.ts";
import { WayBack } from "../../../platform/ui/way_back.tsx";
import { useDropAndPaste } from "../../library/page/use_drop_and_paste.ts";
import { ProblemText } from "../../links/problem_text.tsx";
import { type BotRef, builtInRef } from "../contest_store.ts";
import { contestWording } from "../diagnostics.ts";
import { contestStrings } from "../report_strings.ts";
import { Roster } from "../roster.tsx";
import { contestPageStrings } from "../strings.ts";
import type { Entries } from "./entries.ts";
import { tournamentStrings } from "./strings.ts";
import type { TournamentModel } from "./tournament_model.ts";

/** The list of entrants. A chat or files can be pasted or dropped anywhere on its page. */
export function Entrants({ model }: { model: TournamentModel }): VNode {
  const t = useStrings(tournamentStrings);
  const shared = useStrings(contestPageStrings);
  const { someNames } = useStrings(contestStrings);
  /** Null while the dialog is closed. */
  const [problems, setProblems] = useState<Entries["problems"] | null>(null);
  const { seats, cap } = model.setup.value;

  /** Returns whether there was anything to enter. */
  async function read(sources: readonly (File | string)[], isInstead = false): Promise<boolean> {
    const { readEntries } = await import("./entries.ts");
    const entries = await readEntries(model.store.game, sources, t);
    setProblems(entries.problems.length > 0 ? entries.problems : null);
    if (!entries.plan && entries.bots.length === 0) return false;
    const before = model.setup.peek();
    const added = model.take(entries, isInstead);
    const undo = { label: t.undo, run: () => model.setup.value = before };
    toast(entries.plan ? t.adopted : t.added(added), { action: undo });
    return true;
  }

  useDropAndPaste(read);
  return (
    <>
      <Roster
        store={model.store}
        label={t.entrants(seats.length)}
        refs={seats}
        least={0}
        most={MAX_ENTRANTS}
        cap={cap}
        wantsDraft
        onChange={(refs) => model.setEntrants(refs)}
      >
        {seats.length > 0 && (
          <button
            type="button"
            class="button quiet"
            onClick={() => model.clear()}
          >
            <Icon shape={TRASH} />
            {shared.clear}
          </button>
        )}
        <WayBack
          replaced={model.replaced}
          label={t.earlierEntrants}
          describe={({ seats }) => someNames(model.store.resolveAll(seats).map(({ name }) => name))}
          present={model.setup.value}
          onRestore={(setup) => model.replaceSetup(setup)}
        />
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

interface EntryDialogProps {
  model: TournamentModel;
  /** What could not be read the last time. */
  problems: Entries["problems"];
  onRead(sources: readonly (File | string)[], isInstead: boolean): Promise<boolean>;
  onClose(): void;
}

/** Enters many bots at once: a chat's links, files, the library or an exported tournament. */
function EntryDialog({ model, problems, onRead, onClose }: EntryDialogProps): VNode {
  const t = useStrings(tournamentStrings);
  const shared = useStrings(contestPageStrings);
  const [isInstead, setInstead] = useState(false);

  async function read(sources: (File | string)[]): Promise<void> {
    // The dialog stays open for the links that were damaged, and those join the rest.
    if (await onRead(sources, isInstead)) setInstead(false);
  }

  function enter(refs: BotRef[]): void {
    toast(t.added(model.enter(refs, isInstead)));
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
        <button type="button" class="button" onClick={() => model.store.libraryRefs().then(enter)}>
          {t.addLibrary}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => enter(model.store.builtIns.map(builtInRef))}
        >
          {shared.addBuiltIns}
        </button>
      </div>
    </Dialog>
  );
}
