import type { JSX } from "preact";
import type { Card } from "../../../engine/snakes/card.ts";
import { useAnswer } from "../../../platform/arena/use_answer.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { DICE } from "../../../platform/ui/icons.ts";
import { CardView } from "../card_view.tsx";
import { PasswordForm } from "../editor/password_form.tsx";
import { lockOf, openLock } from "../locks.ts";
import { passportStrings } from "../passport_strings.ts";
import type { Inquiry } from "./inquiry.ts";
import { verdictSentence } from "./move_story.ts";
import { whyStrings } from "./strings.ts";

/** Every card with what became of it in this move, how often it has decided, and its breakpoint. */
export function CardVerdicts({ inquiry }: { inquiry: Inquiry }): JSX.Element {
  const t = useStrings(whyStrings);
  const { unlock } = useStrings(passportStrings);
  const isLocked = inquiry.isLocked.value;
  const ask = isLocked ? null : { snake: inquiry.subject.value };
  const firings = useAnswer(inquiry.workshop.arena, "firings", ask);
  if (isLocked) {
    const lock = lockOf(inquiry.program.value);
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
      <StopButton inquiry={inquiry} card={card} />
    </>
  );
  return (
    <div>
      <ol class="verdicts" aria-label={t.cardsTried}>
        {inquiry.cards.value.map((card, index) => (
          <li key={index} data-outcome={inquiry.explanation.value?.verdicts[index]?.outcome}>
            <Verdict inquiry={inquiry} card={card} index={index} />
            {tail(index, cards[index] ?? 0)}
          </li>
        ))}
        <li data-outcome={inquiry.explanation.value?.reason === "random" ? "decided" : undefined}>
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

/** Pressing it lays the card on the field. */
function Verdict(
  { inquiry, card, index }: { inquiry: Inquiry; card: Card; index: number },
): JSX.Element {
  const t = useStrings(whyStrings);
  const { lang } = useSite();
  const why = inquiry.explanation.value;
  const verdict = why?.verdicts[index];
  const laid = inquiry.laid.value?.index === index ? inquiry.laid.value : null;
  return (
    <button
      type="button"
      class="verdict"
      disabled={!verdict?.laying}
      aria-pressed={laid !== null}
      onClick={() => inquiry.picked.value = { index }}
    >
      <CardView card={card} cropped />
      <span>
        <b>{card.note ? `${index + 1}. ${card.note}` : t.card(index + 1)}</b>{" "}
        {verdict && verdictSentence(verdict, why.legal, lang, laid?.laying)}
      </span>
    </button>
  );
}

function StopButton({ inquiry, card }: { inquiry: Inquiry; card: number | null }): JSX.Element {
  const t = useStrings(whyStrings);
  const breakpoint = { kind: "card", snake: inquiry.subject.value, card } as const;
  const label = card === null ? t.stopAtRandom : t.stopAtCard(card + 1);
  return (
    <button
      type="button"
      class="verdict-stop"
      aria-label={label}
      title={label}
      aria-pressed={inquiry.breakpoints.has(breakpoint)}
      onClick={() => inquiry.breakpoints.toggle(breakpoint)}
    />
  );
}
