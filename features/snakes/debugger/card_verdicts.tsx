import type { JSX } from "preact";
import type { Card } from "../../../engine/snakes/card.ts";
import { useAnswer } from "../../../platform/arena/use_answer.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { DICE } from "../../../platform/ui/icons.ts";
import { CardView } from "../card_view.tsx";
import { PasswordForm } from "../editor/lock_forms.tsx";
import { lockOf, openLock } from "../locks.ts";
import { passportStrings } from "../passport_strings.ts";
import type { Debugger } from "./debugger.ts";
import { describeVerdict } from "./move_description.ts";
import { snakesDebuggerStrings } from "./strings.ts";

/** Every card with its verdict in this move, how often it has decided, and its breakpoint. */
export function CardVerdicts({ debug }: { debug: Debugger }): JSX.Element {
  const t = useStrings(snakesDebuggerStrings);
  const { unlock } = useStrings(passportStrings);
  const isLocked = debug.isLocked.value;
  const ask = isLocked ? null : { snake: debug.selectedSnake.value };
  const firings = useAnswer(debug.workshop.arena, "firings", ask);
  if (isLocked) {
    const lock = lockOf(debug.program.value);
    return (
      <PasswordForm
        key={lock}
        action={unlock}
        onSubmit={(password) => openLock(lock, password)}
      />
    );
  }
  const { cards = [], random = 0, blocked = 0 } = firings ?? {};
  const total = cards.reduce((sum, count) => sum + count, random);
  const tail = (card: number | null, count: number): JSX.Element => (
    <>
      <span class="verdict-count">
        {t.times(count)}
        <progress aria-hidden="true" value={count} max={total || 1} />
      </span>
      <StopButton debug={debug} card={card} />
    </>
  );
  return (
    <div>
      <ol class="verdicts" aria-label={t.cardsTried}>
        {debug.cards.value.map((card, index) => (
          <li key={index} data-outcome={debug.explanation.value?.verdicts[index]?.outcome}>
            <Verdict debug={debug} card={card} index={index} />
            {tail(index, cards[index] ?? 0)}
          </li>
        ))}
        <li data-outcome={debug.explanation.value?.reason === "random" ? "decided" : undefined}>
          <div class="verdict">
            <Icon shape={DICE} />
            <b>{t.randomRow}</b>
          </div>
          {tail(null, random)}
        </li>
      </ol>
      {blocked > 0 && <p class="muted">{t.blockedTimes(blocked)}</p>}
    </div>
  );
}

/** Pressing it places the card on the field. */
function Verdict(
  { debug, card, index }: { debug: Debugger; card: Card; index: number },
): JSX.Element {
  const t = useStrings(snakesDebuggerStrings);
  const { lang } = useSite();
  const why = debug.explanation.value;
  const verdict = why?.verdicts[index];
  const placed = debug.placed.value?.index === index ? debug.placed.value : null;
  return (
    <button
      type="button"
      class="verdict"
      disabled={!verdict?.placement}
      aria-pressed={placed !== null}
      onClick={() => debug.picked.value = { index }}
    >
      <CardView card={card} cropped />
      <span>
        <b>{card.note ? `${index + 1}. ${card.note}` : t.card(index + 1)}</b>{" "}
        {verdict && describeVerdict(verdict, why.legal, lang, placed?.placement)}
      </span>
    </button>
  );
}

function StopButton({ debug, card }: { debug: Debugger; card: number | null }): JSX.Element {
  const t = useStrings(snakesDebuggerStrings);
  const breakpoint = { kind: "card", snake: debug.selectedSnake.value, card } as const;
  const label = card === null ? t.stopAtRandom : t.stopAtCard(card + 1);
  return (
    <button
      type="button"
      class="verdict-stop"
      aria-label={label}
      title={label}
      aria-pressed={debug.breakpoints.has(breakpoint)}
      onClick={() => debug.breakpoints.toggle(breakpoint)}
    />
  );
}
