import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { contestWording } from "../../../content/diagnostics/contest.ts";
import { tournamentStrings } from "../../../content/strings/tournament.ts";
import { builtInSeat } from "../../../services/contest/bench.ts";
import type { Entries } from "../../../services/contest/entries.ts";
import type { TournamentModel } from "../../../services/contest/tournament_model.ts";
import { toast } from "../../../services/toast.ts";
import { ChooseFiles } from "../../library/choose_files.tsx";
import { PasteField } from "../../library/paste_field.tsx";
import { ProblemText } from "../../links/problem_text.tsx";
import { useStrings } from "../../site.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";

/** Enters many bots at once: a chat's links, files, the library or an exported tournament. */
export function EntryDialog(
  { model, onClose }: { model: TournamentModel; onClose(): void },
): VNode {
  const t = useStrings(tournamentStrings);
  const [problems, setProblems] = useState<Entries["problems"]>([]);
  const { game, builtIns } = model.bench;

  function conclude(added: number): void {
    toast(t.added(added));
    onClose();
  }

  async function read(sources: (File | string)[]): Promise<void> {
    const { readEntries } = await import("../../../services/contest/entries.ts");
    const { bots, plan, problems } = await readEntries(game, sources, t.pasted);
    if (plan) model.adopt(plan);
    const added = model.enter(bots.map((bot) => ({ from: "outside", ...bot })));
    toast(plan ? t.adopted : t.added(added));
    if (problems.length === 0) onClose();
    else setProblems(problems);
  }

  return (
    <Dialog title={t.addMany} onClose={onClose}>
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
        <button type="button" class="button" onClick={() => model.enterLibrary().then(conclude)}>
          {t.addLibrary}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => conclude(model.enter(builtIns.map(builtInSeat)))}
        >
          {t.addBuiltIns}
        </button>
      </div>
    </Dialog>
  );
}
