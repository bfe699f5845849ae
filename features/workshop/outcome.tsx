import { type Signal, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameTypes } from "../../engine/contest/game.ts";
import { LIMITS } from "../../engine/limits.ts";
import { arenaStrings, verdict } from "../../platform/arena/strings.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon, IconButton } from "../../platform/ui/icon.tsx";
import { CLOSE, DICE, TROPHY } from "../../platform/ui/icons.ts";
import { TeamMark } from "../../platform/ui/team_mark.tsx";
import { announce } from "../../platform/ui/toast.ts";
import { Confetti } from "../../platform/ui/confetti.tsx";
import { SeeWhy, type SeeWhyProps } from "./see_why.tsx";
import { workshopStrings } from "./strings.ts";

interface BattleOutcomeProps<T extends GameTypes> extends SeeWhyProps<T> {
  /** The frame at which "score it now" was pressed. */
  scored: Signal<unknown>;
}

/** Over the board: the result, or the progress of a long move. */
export function BattleOutcome<T extends GameTypes>(props: BattleOutcomeProps<T>): VNode | null {
  const { workshop, scored, showSetback } = props;
  const t = useStrings(workshopStrings);
  const { lang } = useSite();
  const { arena } = workshop;
  const frame = useComputed(() => {
    const frame = arena.frame.value;
    return frame?.ending || scored.value === frame ? frame : null;
  }).value;
  const progress = useComputed(() => arena.playing.value ? null : arena.progress.value).value;
  const [hidden, setHidden] = useState<unknown>(null);

  const isShown = frame !== null;
  const names = workshop.shownNames.value;
  const isWon = isShown && frame.ending !== null && frame.standing.winner === 0 &&
    names.length > 1;
  const headline = isWon ? t.won(names[0]) : isShown ? verdict(frame.standing, names, lang) : "";
  const isEmpty = frame?.standing.sizes.every((size) => size === 0);
  const reason = !frame?.ending ? t.scored : isEmpty ? t.wipedOut : t.endings[frame.ending];
  const detail = isShown ? `${arenaStrings[lang].tick(frame.moment.tick)}: ${reason}` : "";
  useEffect(() => void (isShown && announce(`${headline}${isWon ? "" : "."} ${detail}.`)), [
    headline,
    detail,
  ]);

  if (progress !== null) {
    return (
      <div class="outcome outcome-working">
        <progress aria-label={t.working} value={progress} />
        <button type="button" class="button" onClick={() => arena.pause()}>{t.cancel}</button>
      </div>
    );
  }
  if (!isShown || (hidden === frame && scored.value !== frame)) return null;

  const { winner } = frame.standing;
  const isLost = frame.ending !== null && winner !== null && winner !== 0;
  const hide = (): void => {
    scored.value = null;
    setHidden(frame);
  };
  return (
    <div class="outcome" data-won={isWon}>
      {isWon && <Confetti />}
      <p class="outcome-words">
        <strong>
          {isWon ? <Icon shape={TROPHY} /> : winner !== null && <TeamMark team={winner} />}{" "}
          {headline}
        </strong>
        <span class="muted">{detail}</span>
      </p>
      <IconButton shape={CLOSE} label={t.hide} onClick={hide} />
      <div class="row">
        {isLost && <SeeWhy workshop={workshop} showSetback={showSetback} />}
        <button type="button" class="button" onClick={() => workshop.playAgain()}>
          <Icon shape={DICE} />
          {t.playAgain}
        </button>
        {frame.ending === null && (
          <button type="button" class="button" onClick={() => arena.play()}>{t.playOn}</button>
        )}
        {frame.ending === "limit" && frame.moment.tick < LIMITS.ticks && (
          <button
            type="button"
            class="button"
            onClick={() => workshop.playPastLimit()}
          >
            {t.playPastLimit}
          </button>
        )}
      </div>
    </div>
  );
}
