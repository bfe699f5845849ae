// The ways onto a hill. A chat or files can also be pasted or dropped anywhere on its page.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_ENTRANTS } from "../../../engine/contest/tournament/plan.ts";
import type { NamedText } from "../../../engine/program.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { ChooseFiles } from "../../../platform/ui/choose_files.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { LINK, PLUS } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { PasteField } from "../../../platform/ui/paste_field.tsx";
import { singleClick } from "../../../platform/ui/run_click.ts";
import { toast } from "../../../platform/ui/toast.ts";
import { BotPicker, type Origin } from "../../library/bot_picker.tsx";
import { findProgram, loadLibrary, savedPrograms } from "../../library/library.ts";
import { useShowMore } from "../../library/long_list.tsx";
import { useDropAndPaste } from "../../library/page/use_drop_and_paste.ts";
import { authorOf, type SavedProgram } from "../../library/records.ts";
import { tidyAuthor } from "../../links/author.tsx";
import { ProblemText } from "../../links/problem_text.tsx";
import { builtInRef, DRAFT_REF } from "../contest_store.ts";
import { contestWording } from "../diagnostics.ts";
import { contestPageStrings } from "../strings.ts";
import type { Entries } from "./entries.ts";
import type { Seat } from "./kept_hill.ts";
import { useOpenHill } from "./open_hill.tsx";
import { tournamentStrings } from "./strings.ts";
import type { TournamentModel } from "./tournament_model.ts";

/** Enters bots, and says what came of it unless the list shows that plainly. */
export function useEnter(
  model: TournamentModel,
): (seats: readonly Seat[], isInstead?: boolean) => void {
  const t = useStrings(tournamentStrings);
  return (seats, isInstead) => {
    let counts = null as ReturnType<TournamentModel["enter"]>;
    const run = model.undoable(() => {
      if (isInstead && seats.length > 0) model.clear();
      counts = model.enter(seats);
    });
    if (!counts) {
      if (isInstead) run();
      return void toast(t.tooMany(MAX_ENTRANTS), { lasting: true });
    }
    const { added, replaced } = counts;
    if (added === 0) toast(t.added(0));
    else if (added > 1 || replaced > 0 || isInstead || seats[0].bot.from === "outside") {
      const news = replaced > 0 ? `${t.added(added)} ${t.replaced(replaced)}` : t.added(added);
      toast(news, { action: { label: t.undo, run } });
    }
  };
}

function sentSeat({ name, text, author }: NamedText & { author?: string }): Seat {
  return { bot: { from: "outside", name, text }, author: tidyAuthor(author) || undefined };
}

function librarySeat(program: SavedProgram): Seat {
  const { id, name, text } = program;
  return { bot: { from: "library", id, name, text }, author: authorOf(program) };
}

interface AddBotsProps {
  model: TournamentModel;
  /** More buttons. */
  children: ComponentChildren;
}

export function AddBots({ model, children }: AddBotsProps): VNode {
  const t = useStrings(tournamentStrings);
  const shared = useStrings(contestPageStrings);
  const [enter, openHill] = [useEnter(model), useOpenHill(model)];
  const [isPicking, setPicking] = useState(false);
  /** Null while the dialog is closed. */
  const [problems, setProblems] = useState<Entries["problems"] | null>(null);
  const { game, builtIns } = model.store;

  /** Returns whether there was anything to enter. */
  async function read(sources: readonly (File | string)[], isInstead = false): Promise<boolean> {
    const [{ readEntries }] = await Promise.all([import("./entries.ts"), model.store.load()]);
    const { bots, hills, problems } = await readEntries(game, sources, t);
    setProblems(problems.length > 0 ? problems : null);
    for (const hill of hills) await openHill({ ...hill, isUnverified: true });
    await model.store.parseAll(bots);
    if (bots.length > 0) enter(bots.map(sentSeat), isInstead && hills.length === 0);
    return bots.length + hills.length > 0;
  }

  function pick(bot: NamedText, origin: Origin): void {
    if (origin.from === "outside") enter([sentSeat({ ...bot, author: origin.author })]);
    else if (origin.from === "library") enter([librarySeat(findProgram(origin.id)!)]);
    else enter([{ bot: { from: "built-in", id: origin.id } }]);
  }

  useDropAndPaste(read);
  return (
    <>
      <div class="row">
        <button type="button" class="button quiet" onClick={() => setPicking(true)}>
          <Icon shape={PLUS} />
          {shared.addBot}
        </button>
        {children}
        {!model.draftName.value && (
          <button
            type="button"
            class="button quiet"
            onClick={singleClick(() => enter([{ bot: DRAFT_REF }]))}
          >
            <Icon shape={PLUS} />
            {shared.useDraft}
          </button>
        )}
      </div>
      <button type="button" class="button" onClick={() => setProblems([])}>
        <Icon shape={LINK} />
        {t.addMany}
      </button>
      {model.hill.value.seats.length < 2 && (
        <button
          type="button"
          class="button"
          onClick={singleClick(() => enter(builtInSeats(model)))}
        >
          <Icon shape={PLUS} />
          {shared.addBuiltIns}
        </button>
      )}
      {isPicking && (
        <BotPicker
          game={game}
          builtIns={builtIns}
          onClose={() => setPicking(false)}
          onPick={pick}
        />
      )}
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

function builtInSeats({ store }: TournamentModel): Seat[] {
  return store.builtIns.map((bot) => ({ bot: builtInRef(bot) }));
}

interface EntryDialogProps {
  model: TournamentModel;
  /** What could not be read the last time. */
  problems: Entries["problems"];
  onRead(sources: readonly (File | string)[], isInstead: boolean): Promise<boolean>;
  onClose(): void;
}

/** Enters many bots at once: a chat's links, files, the library or the built-in ones. */
function EntryDialog({ model, problems, onRead, onClose }: EntryDialogProps): VNode {
  const t = useStrings(tournamentStrings);
  const shared = useStrings(contestPageStrings);
  const enter = useEnter(model);
  const [isInstead, setInstead] = useState(false);
  const [listed, more] = useShowMore(problems);

  async function read(sources: (File | string)[]): Promise<void> {
    // The dialog stays open for the links that were damaged, and those join the rest.
    if (await onRead(sources, isInstead)) setInstead(false);
  }

  function enterAll(seats: Seat[]): void {
    enter(seats, isInstead);
    onClose();
  }

  async function enterLibrary(): Promise<void> {
    await loadLibrary();
    const oldestFirst = savedPrograms(model.store.game).toSorted((a, b) => a.editedAt - b.editedAt);
    await model.store.parseAll(oldestFirst);
    enterAll(oldestFirst.map(librarySeat));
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
          {listed.map(({ source, diagnostics }, index) => (
            <p key={index}>
              <strong>{source}:</strong>{" "}
              <ProblemText diagnostics={diagnostics} wording={contestWording} />
            </p>
          ))}
          {more}
        </Notice>
      )}
      <ChooseFiles label={t.chooseFiles} multiple onChoose={read} />
      <div class="fields">
        <button type="button" class="button" onClick={enterLibrary}>{t.addLibrary}</button>
        <button type="button" class="button" onClick={() => enterAll(builtInSeats(model))}>
          {shared.addBuiltIns}
        </button>
      </div>
    </Dialog>
  );
}
