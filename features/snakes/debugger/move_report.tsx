import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { CARD_SIZE } from "../../../engine/snakes/card.ts";
import { DIRECTIONS } from "../../../engine/snakes/geometry.ts";
import type { Direction, Explanation } from "../../../engine/snakes/types.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon, IconButton } from "../../../platform/ui/icon.tsx";
import { EDIT, REWIND } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import { cardSentence } from "../card_sentence.ts";
import { ARROWS, MIRROR } from "../icons.ts";
import { CloseUp } from "./close_up.tsx";
import type { Debugger } from "./debugger.ts";
import { describeMove, directionsOf } from "./move_description.ts";
import { cornerOf, type PlacedCard } from "./placed_card.ts";
import { snakesDebuggerStrings } from "./strings.ts";

/** The move in words, beside a close-up of the card that is placed on the field. */
export function MoveReport({ debug }: { debug: Debugger }): JSX.Element {
  const t = useStrings(snakesDebuggerStrings);
  const { lang } = useSite();
  const why = debug.explanation.value;
  if (why === undefined) return <div class="move-report" />;
  if (why === null) return <NoMove debug={debug} />;
  const tense = debug.move.value;
  const placed = debug.placed.value;
  const { headline, detail } = describeMove(why, tense, lang, debug.isLocked.value);
  return (
    <div class="move-report">
      <div class="move-report-story" role="status">
        <StoppedAtBite debug={debug} />
        <strong>
          {headline} <Arrows why={why} />
        </strong>{" "}
        <p>{detail}</p>
        {why.reason === "blocked" && !debug.isAtStart.value && <ToLastMove debug={debug} />}
      </div>
      <figure>
        <CloseUp debug={debug} why={why} />
        <figcaption>
          {tense !== "now" && t.beforeMove(why.moment.tick + 1)} {placed && t.legend}
        </figcaption>
      </figure>
      {placed && <CardControls debug={debug} why={why} placed={placed} />}
    </div>
  );
}

function Arrows({ why }: { why: Explanation }): JSX.Element {
  return (
    <>{directionsOf(why).map((direction) => <Icon key={direction} shape={ARROWS[direction]} />)}</>
  );
}

function NoMove({ debug }: { debug: Debugger }): JSX.Element {
  const t = useStrings(snakesDebuggerStrings);
  const tense = debug.move.value;
  const length = debug.workshop.arena.frame.value?.standing.sizes[debug.selectedSnake.value] ?? 0;
  const hasDied = length < 2 && !debug.isAtStart.value;
  if (!hasDied) return <Notice>{t.noMove[length < 2 ? "now" : tense]}</Notice>;
  return (
    <Notice>
      <p>{t.dead}</p>
      <ToLastMove debug={debug} />
    </Notice>
  );
}

function ToLastMove({ debug }: { debug: Debugger }): JSX.Element {
  const t = useStrings(snakesDebuggerStrings);
  return (
    <button type="button" class="button to-last-move" onClick={() => debug.toLastMove()}>
      <Icon shape={REWIND} />
      {t.toLastMove}
    </button>
  );
}

function StoppedAtBite({ debug }: { debug: Debugger }): JSX.Element | null {
  const t = useStrings(snakesDebuggerStrings);
  const { arena, names } = debug.workshop;
  const hit = useComputed(() => arena.frame.value?.hit).value;
  if (hit?.breakpoint.kind !== "bite") return null;
  return <p>{t.stoppedAtBite(names.value[hit.step.actor], names.value[hit.step.bitten!])}</p>;
}

interface CardControlsProps {
  debug: Debugger;
  why: Explanation;
  placed: PlacedCard;
}

/** The card's sentence, and buttons that turn it on the field. */
function CardControls(
  { debug, why, placed: { index, card, placement } }: CardControlsProps,
): JSX.Element {
  const t = useStrings(snakesDebuggerStrings);
  const { lang } = useSite();
  const place = (direction: Direction, mirrored: boolean): void => {
    debug.picked.value = { index, turn: { direction, mirrored } };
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
            label={t.placeCard(t.anyDirection([direction]))}
            aria-pressed={direction === placement.direction}
            onClick={() => place(direction, placement.mirrored)}
          />
        ))}
        <IconButton
          shape={MIRROR}
          label={t.mirrored}
          aria-pressed={placement.mirrored}
          onClick={() => place(placement.direction, !placement.mirrored)}
        />
      </div>
      {why.snake === 0 && (
        <IconButton
          shape={EDIT}
          label={t.editCard}
          onClick={() => debug.edit(index)}
        />
      )}
    </div>
  );
}

/**
 * The answer on the field itself, away from the card, for screens where the panel is out of sight.
 */
export function MoveCaption({ debug, why }: { debug: Debugger; why: Explanation }): JSX.Element {
  const { lang } = useSite();
  const tense = debug.move.value;
  const { size } = debug.workshop.arena.frame.peek()!.picture;
  const placed = debug.placed.value;
  const middle = placed ? cornerOf(why.head, placed)[1] + CARD_SIZE / 2 : why.head[1];
  return (
    <p
      class="move-caption"
      data-edge={middle < size / 2 ? "bottom" : "top"}
      aria-hidden="true"
    >
      <TeamMark team={why.snake} /> {describeMove(why, tense, lang, debug.isLocked.value).headline}
    </p>
  );
}
