import type { ReadonlySignal } from "@preact/signals";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { useRef } from "preact/hooks";
import { blankCard, MAX_CARDS } from "../../../engine/snakes/card.ts";
import type { Firings } from "../../../engine/snakes/types.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { PLUS, WARNING } from "../../../platform/ui/icons.ts";
import { useStroke } from "../../../platform/ui/stroke.ts";
import { CardView } from "../card_view.tsx";
import type { SnakeDocument } from "./snake_document.ts";
import { cardEditorStrings } from "./strings.ts";

/**
 * What the cards have done in the battle beside the editor. Signals, as they change with each move.
 */
export interface Activity {
  firings: ReadonlySignal<Firings | null>;
  /** The card that decided the last move. */
  deciding: ReadonlySignal<number | null>;
}

interface CardStripProps {
  doc: SnakeDocument;
  activity?: Activity;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The cards in order. Dragging one, or Shift with an arrow, reorders them; Delete deletes. */
export function CardStrip({ doc, activity }: CardStripProps): JSX.Element | null {
  const t = useStrings(cardEditorStrings);
  const drag = useRef<symbol | null>(null);
  const { cards } = doc.snake.value;
  const strip = useRef<HTMLDivElement>(null);
  useStroke(
    strip,
    cards.length === 0 ? null : {
      begin(at): void {
        const index = thumbUnder(at, strip.current!);
        drag.current = index >= 0 && at.button === 0 ? Symbol() : null;
        if (drag.current) doc.choose(index);
      },
      extend(to): void {
        const index = thumbUnder(to, strip.current!);
        if (drag.current && index >= 0 && index !== doc.chosen.peek()) {
          doc.moveCard(
            index,
            drag.current,
          );
        }
      },
    },
  );
  if (cards.length === 0) return null;

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    if (event.code === "Delete") return doc.removeCard();
    if (!(event.code in ARROWS)) return;
    event.preventDefault();
    const target = doc.chosen.peek() + ARROWS[event.code];
    if (!(target in cards)) return;
    if (event.shiftKey) doc.moveCard(target);
    else doc.choose(target);
    thumbsOf(event.currentTarget)[target].focus();
  }

  return (
    <div
      ref={strip}
      class="card-strip"
      role="group"
      aria-label={t.cards}
      onKeyDown={onKeyDown}
    >
      {cards.map((_, index) => <Thumb key={index} {...{ doc, activity, index }} />)}
      {cards.length < MAX_CARDS && (
        <button
          type="button"
          class="card-strip-add"
          aria-label={t.add}
          title={t.add}
          onClick={() => doc.insertCard(blankCard(), cards.length)}
        >
          <Icon shape={PLUS} />
        </button>
      )}
    </div>
  );
}

function Thumb({ doc, activity, index }: CardStripProps & { index: number }): JSX.Element {
  const t = useStrings(cardEditorStrings);
  const card = doc.snake.value.cards[index];
  const isChosen = index === doc.chosen.value;
  const warned = doc.warnings.value.some(({ values }) => values.card === index + 1);
  const label = [t.card(index + 1), card.note, !card.enabled && t.off, warned && t.hasWarning];
  return (
    <button
      type="button"
      class="card-strip-card"
      aria-label={label.filter(Boolean).join(", ")}
      aria-pressed={isChosen}
      title={card.note}
      tabIndex={isChosen ? 0 : -1}
      onClick={() => doc.choose(index)}
    >
      <CardView card={card} cropped />
      <span class="card-strip-caption">
        <b>{index + 1}</b>
        {warned
          ? <Icon shape={WARNING} />
          : activity && <Count activity={activity} index={index} />}
      </span>
    </button>
  );
}

function Count({ activity, index }: { activity: Activity; index: number }): JSX.Element | null {
  const t = useStrings(cardEditorStrings);
  const count = activity.firings.value?.cards[index];
  if (count === undefined) return null;
  return (
    <span
      class="card-strip-count"
      data-lit={activity.deciding.value === index}
      title={t.fired(count)}
      data-count={count < 1000 ? `×${count}` : "999+"}
    />
  );
}

function thumbsOf(strip: HTMLElement): HTMLElement[] {
  return [...strip.querySelectorAll<HTMLElement>(".card-strip-card")];
}

function thumbUnder({ clientX, clientY }: PointerEvent, strip: HTMLElement): number {
  return thumbsOf(strip).findIndex((thumb) => {
    const { left, right, top, bottom } = thumb.getBoundingClientRect();
    return clientX >= left && clientX < right && clientY >= top && clientY < bottom;
  });
}
