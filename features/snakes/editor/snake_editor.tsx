import { useComputed, useSignal } from "@preact/signals";
import type { JSX, RefObject, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Firings, SnakesTypes } from "../../../engine/snakes/types.ts";
import type { Arena } from "../../../platform/arena/arena.ts";
import { useAnswer } from "../../../platform/arena/use_answer.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { undoByKey } from "../../../platform/undo.ts";
import { isStillLocked } from "../locks.ts";
import { passportStrings } from "../passport_strings.ts";
import { CardActions } from "./card_actions.tsx";
import { CardEditor } from "./card_editor.tsx";
import { type Activity, CardStrip } from "./card_strip.tsx";
import { LockedSnake } from "./lock_forms.tsx";
import { PassportForm } from "./passport_form.tsx";
import type { SnakeDocument } from "./snake_document.ts";
import { cardEditorStrings } from "./strings.ts";

interface LiveEditorOptions {
  arena: Arena<SnakesTypes>;
  /** Null while the editor is out of sight. */
  snake: number | null;
  /** The card that decides. */
  lit: number | null;
  compact?: boolean;
}

/**
 * The editor, with what each card has done in the battle so far. It is always the same element, so
 * that a new count redraws that count and not the editor.
 */
export function useLiveEditor(
  doc: SnakeDocument,
  { arena, snake, lit, compact }: LiveEditorOptions,
): VNode {
  const answer = useAnswer(arena, "firings", snake === null ? null : { snake });
  const firings = useSignal<Firings | null>(null);
  const deciding = useSignal(lit);
  useEffect(() => void (firings.value = answer ?? null), [answer]);
  useEffect(() => void (deciding.value = lit), [lit]);
  return useMemo(
    () => <SnakeEditor doc={doc} compact={compact} activity={{ firings, deciding }} />,
    [doc],
  );
}

/** The card that decided the player's latest move. */
export function useDecidingCard(arena: Arena<SnakesTypes>): number | null {
  return useComputed(() =>
    arena.frame.value?.picture.moves.findLast(({ actor }) => actor === 0)?.card ?? null
  ).value;
}

interface SnakeEditorProps {
  doc: SnakeDocument;
  /** For an example in the manual: no note field and no passport. */
  compact?: boolean;
  activity?: Activity;
}

const CHOSEN_CARD = ".card-strip [aria-pressed=true], .easel-empty button, .locked-snake input";

export function SnakeEditor(props: SnakeEditorProps): JSX.Element {
  const { doc, compact } = props;
  const root = useKeptFocus(CHOSEN_CARD);
  return (
    <div ref={root} class="snake-editor" data-compact={compact}>
      {isStillLocked(doc.text.value) ? <LockedSnake doc={doc} /> : <OpenSnake {...props} />}
    </div>
  );
}

/** While the text has an error, only the text can be edited: a stroke would overwrite it. */
function OpenSnake({ doc, compact, activity }: SnakeEditorProps): JSX.Element {
  const t = useStrings(cardEditorStrings);
  const { passport } = useStrings(passportStrings);
  const isBroken = !doc.parsed.value.ok;
  const card = doc.snake.value.cards[doc.chosen.value];
  return (
    <div class="open-snake" onKeyDown={(event) => undoByKey(event, doc)}>
      <div inert={isBroken}>
        <CardStrip doc={doc} activity={activity} />
      </div>
      <CardEditor doc={doc} card={card} />
      <div class="snake-editor-rest" inert={isBroken}>
        {card && <CardActions doc={doc} card={card} />}
        {card && !compact && (
          <label class="field">
            <span>{t.note(doc.chosen.value + 1)}</span>
            <input
              autocomplete="off"
              placeholder={t.notePlaceholder}
              value={card.note}
              onInput={({ currentTarget }) =>
                doc.editCard({ ...card, note: currentTarget.value }, "note")}
            />
          </label>
        )}
        {card && !compact && <p class="muted">{t.howCardsWork}</p>}
        {!compact && (
          <details>
            <summary>{passport}</summary>
            <PassportForm doc={doc} />
          </details>
        )}
      </div>
    </div>
  );
}

/** If a render removes or disables the focused control inside, `fallback` gets the focus. */
function useKeptFocus(fallback: string): RefObject<HTMLDivElement> {
  const root = useRef<HTMLDivElement>(null);
  const hadFocus = root.current?.matches(":focus-within");
  useEffect(() => {
    const focused = document.activeElement;
    if (!hadFocus || (focused !== document.body && !focused?.matches(":disabled"))) return;
    root.current!.querySelector<HTMLElement>(fallback)?.focus({ preventScroll: true });
  });
  return root;
}
