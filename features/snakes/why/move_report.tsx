import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { DIRECTIONS } from "../../../engine/snakes/geometry.ts";
import type { Direction, Explanation } from "../../../engine/snakes/types.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon, IconButton } from "../../../platform/ui/icon.tsx";
import { EDIT, REWIND } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { cardSentence } from "../card_sentence.ts";
import { ARROWS, MIRROR } from "../icons.ts";
import { CloseUp } from "./close_up.tsx";
import type { Inquiry } from "./inquiry.ts";
import type { Laid } from "./laid_card.ts";
import { moveStory, waysOf } from "./move_story.ts";
import { whyStrings } from "./strings.ts";

/** The move in words, beside a close-up of the card that is laid on the field. */
export function MoveReport({ inquiry }: { inquiry: Inquiry }): JSX.Element {
  const t = useStrings(whyStrings);
  const { lang } = useSite();
  const why = inquiry.explanation.value;
  if (why === undefined) return <div class="move-report" />;
  if (why === null) return <NoMove inquiry={inquiry} />;
  const tense = inquiry.move.value;
  const laid = inquiry.laid.value;
  const { headline, detail } = moveStory(why, tense, lang, inquiry.isLocked.value);
  return (
    <div class="move-report">
      <div class="move-report-story" role="status">
        <StoppedAtBite inquiry={inquiry} />
        <strong>
          {headline} <Arrows why={why} />
        </strong>{" "}
        <p>{detail}</p>
        {why.reason === "blocked" && !inquiry.isAtStart.value && <ToLastMove inquiry={inquiry} />}
      </div>
      <figure>
        <CloseUp inquiry={inquiry} why={why} />
        <figcaption>
          {tense !== "now" && t.beforeMove(why.moment.tick + 1)} {laid && t.legend}
        </figcaption>
      </figure>
      {laid && <LaidCard inquiry={inquiry} why={why} laid={laid} />}
    </div>
  );
}

function Arrows({ why }: { why: Explanation }): JSX.Element {
  return <>{waysOf(why).map((direction) => <Icon key={direction} shape={ARROWS[direction]} />)}</>;
}

function NoMove({ inquiry }: { inquiry: Inquiry }): JSX.Element {
  const t = useStrings(whyStrings);
  const tense = inquiry.move.value;
  const length = inquiry.workshop.arena.frame.value?.standing.sizes[inquiry.subject.value] ?? 0;
  const hasDied = length < 2 && !inquiry.isAtStart.value;
  if (!hasDied) return <Notice>{t.noMove[length < 2 ? "now" : tense]}</Notice>;
  return (
    <Notice>
      <p>{t.dead}</p>
      <ToLastMove inquiry={inquiry} />
    </Notice>
  );
}

function ToLastMove({ inquiry }: { inquiry: Inquiry }): JSX.Element {
  const t = useStrings(whyStrings);
  return (
    <button type="button" class="button to-last-move" onClick={() => inquiry.toLastMove()}>
      <Icon shape={REWIND} />
      {t.toLastMove}
    </button>
  );
}

function StoppedAtBite({ inquiry }: { inquiry: Inquiry }): JSX.Element | null {
  const t = useStrings(whyStrings);
  const { arena, names } = inquiry.workshop;
  const hit = useComputed(() => arena.frame.value?.hit).value;
  if (hit?.breakpoint.kind !== "bite") return null;
  return <p>{t.stoppedAtBite(names.value[hit.step.actor], names.value[hit.step.bitten!])}</p>;
}

interface LaidCardProps {
  inquiry: Inquiry;
  why: Explanation;
  laid: Laid;
}

/** The card's sentence, and buttons that turn it on the field. */
function LaidCard({ inquiry, why, laid: { index, card, laying } }: LaidCardProps): JSX.Element {
  const t = useStrings(whyStrings);
  const { lang } = useSite();
  const lay = (direction: Direction, mirrored: boolean): void => {
    inquiry.picked.value = { index, turn: { direction, mirrored } };
  };
  return (
    <div class="move-report-card">
      <p>
        <b>{t.card(index + 1)}:</b> {cardSentence(card, lang)}
      </p>
      <div class="move-report-turns" role="group" aria-label={t.turnCard}>
        {DIRECTIONS.map((direction) => (
          <IconButton
            key={direction}
            shape={ARROWS[direction]}
            label={t.layCard(t.anyWay([direction]))}
            aria-pressed={direction === laying.direction}
            onClick={() => lay(direction, laying.mirrored)}
          />
        ))}
        <IconButton
          shape={MIRROR}
          label={t.mirrored}
          aria-pressed={laying.mirrored}
          onClick={() => lay(laying.direction, !laying.mirrored)}
        />
      </div>
      {why.snake === 0 && (
        <IconButton
          shape={EDIT}
          label={t.editCard}
          onClick={() => inquiry.edit(index)}
        />
      )}
    </div>
  );
}
