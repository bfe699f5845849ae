// The list of a hill's entrants: renaming, removing and bringing back.
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { entryError, twinNumbers } from "../../../engine/contest/entrant.ts";
import type { Entrant } from "../../../engine/contest/tournament/plan.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import type { Choice } from "../../../platform/ui/choice_list.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { Icon, IconButton } from "../../../platform/ui/icon.tsx";
import { CLOSE, EDIT, TRASH, UNDO } from "../../../platform/ui/icons.ts";
import { singleClick } from "../../../platform/ui/run_click.ts";
import { LongChoiceList } from "../../library/long_list.tsx";
import { MAX_NAME_LENGTH, tidyName } from "../../library/names.ts";
import { tidyAuthor } from "../../links/author.tsx";
import { contestStrings } from "../report_strings.ts";
import { EntryError, WithBadge } from "../roster.tsx";
import { contestPageStrings } from "../strings.ts";
import { AddBots, useEnter } from "./add_bots.tsx";
import { hillStrings } from "./hill_strings.ts";
import type { Seat } from "./kept_hill.ts";
import { usePage } from "./pager.tsx";
import { tournamentStrings } from "./strings.ts";
import type { TournamentModel } from "./tournament_model.ts";

export function Entrants({ model }: { model: TournamentModel }): VNode {
  const t = useStrings(tournamentStrings);
  const shared = useStrings(contestPageStrings);
  const { twinOf } = useStrings(hillStrings);
  const { someNames } = useStrings(contestStrings);
  const [editing, setEditing] = useState<number | null>(null);
  const { store } = model;
  const { seats } = model.hill.value;
  const { entrants, cap } = model.plan.value;
  const twins = useMemo(() => twinNumbers(entrants.map(({ text }) => text), store.syntax), [
    entrants,
  ]);
  const twinNames = (index: number): string[] =>
    entrants.flatMap(({ name }, other) =>
      other !== index && twins[other] === twins[index] ? [name] : []
    );

  const { items, pager, show } = usePage(entrants, shared.bots);

  // Newcomers join at the end, which a long list hides.
  const list = useRef<HTMLUListElement>(null);
  const opening = store.ready.value ? model.openings.value : -1;
  const lastOpening = useRef(opening);
  const [target, setTarget] = useState({ isEnd: false });
  useEffect(() => {
    const isEnd = opening === lastOpening.current;
    lastOpening.current = opening;
    show(isEnd ? seats.length - 1 : 0);
    setTarget({ isEnd });
  }, [opening, seats.at(-1)?.bot]);
  useEffect(() => {
    list.current!.scrollTop = target.isEnd ? list.current!.scrollHeight : 0;
  }, [target]);

  return (
    <fieldset class="field">
      <legend>{t.entrants(seats.length)}</legend>
      <ul ref={list} class="roster">
        {items.map(([entrant, index]) => {
          const problem = entryError(entrant.text, store.syntax, cap);
          const isDraft = seats[index].bot.from === "draft";
          return (
            <li key={index}>
              <button
                type="button"
                class="button roster-bot"
                title={t.rename(entrant.name)}
                aria-haspopup="dialog"
                onClick={() => setEditing(index)}
              >
                <WithBadge store={store} bot={seats[index].bot}>
                  <span class="tournament-entrant">
                    <span class="roster-name" translate={false}>{entrant.name}</span>
                    {entrant.author && (
                      <span class="hill-author" translate={false}>
                        {tidyAuthor(entrant.author)}
                      </span>
                    )}
                    {twins[index] && (
                      <span class="hill-twin">{twinOf(someNames(twinNames(index)))}</span>
                    )}
                  </span>
                </WithBadge>
                <Icon shape={EDIT} />
              </button>
              <IconButton
                shape={CLOSE}
                label={shared.remove(entrant.name)}
                onClick={singleClick(() => model.remove(seats[index]))}
              />
              {problem && (
                <EntryError game={store.game} bot={entrant} isDraft={isDraft} problem={problem} />
              )}
            </li>
          );
        })}
      </ul>
      {pager}
      <AddBots model={model}>
        {seats.length > 0 && (
          <button
            type="button"
            class="button quiet"
            onClick={singleClick(() => model.clear())}
          >
            <Icon shape={TRASH} />
            {shared.clear}
          </button>
        )}
        <FormerEntrants model={model} />
      </AddBots>
      {editing !== null && entrants[editing] && (
        <RenameDialog
          entrant={entrants[editing]}
          onRename={(names) => model.rename(editing, names)}
          onClose={() => setEditing(null)}
        />
      )}
    </fieldset>
  );
}

/** The way back for a bot that was removed, or replaced by its author's newer one. */
function FormerEntrants({ model }: { model: TournamentModel }): VNode | null {
  const t = useStrings(tournamentStrings);
  const enter = useEnter(model);
  const [isChoosing, setChoosing] = useState(false);
  const { former } = model.hill.value;
  if (former.length === 0) return null;
  const close = (): void => setChoosing(false);

  function choiceOf(seat: Seat): Choice {
    const { name, author } = model.seating.entrantOf(seat);
    const detail = [tidyAuthor(author), seat.rank && t.hadPlace(seat.rank)].filter(Boolean);
    const choose = (): void => {
      close();
      enter([seat]);
    };
    return { label: name, detail: detail.join(" · "), choose };
  }

  return (
    <>
      <button type="button" class="button quiet" onClick={() => setChoosing(true)}>
        <Icon shape={UNDO} />
        {t.formerEntrant}
      </button>
      {isChoosing && (
        <Dialog title={t.formerEntrant} onClose={close}>
          <LongChoiceList items={former} choiceOf={choiceOf} />
        </Dialog>
      )}
    </>
  );
}

interface RenameDialogProps {
  entrant: Entrant;
  /** Gets only what was changed, so that the rest goes on following the bot. */
  onRename(names: Pick<Seat, "name" | "author">): void;
  onClose(): void;
}

function RenameDialog({ entrant, onRename, onClose }: RenameDialogProps): VNode {
  const t = useStrings(tournamentStrings);
  const [name, setName] = useState(entrant.name);
  const [author, setAuthor] = useState(entrant.author ?? "");

  function save(event: Event): void {
    event.preventDefault();
    onRename({
      ...name !== entrant.name && { name: tidyName(name) || undefined },
      ...author !== (entrant.author ?? "") && { author: tidyAuthor(author) },
    });
    onClose();
  }

  return (
    <Dialog title={t.nameAndAuthor} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <label class="field">
          <span>{t.botName}</span>
          <input
            autofocus
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <label class="field">
          <span>{t.author}</span>
          <input value={author} onInput={(event) => setAuthor(event.currentTarget.value)} />
        </label>
        <p class="muted">{t.authorNote}</p>
        <button type="submit" class="button primary">{t.save}</button>
      </form>
    </Dialog>
  );
}
