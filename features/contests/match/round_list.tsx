import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useStrings } from "../../../platform/site_context.tsx";
import { NumberField } from "../../../platform/ui/number_field.tsx";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import { matchStrings } from "./strings.ts";

interface RoundListProps {
  report: { rounds: number; firstRounds: readonly { round: number; winner: number | null }[] };
  names: readonly string[];
  /** Counted from 0. */
  onOpen(round: number): void;
}

/** The first rounds, each with its winner's mark, and a field for any later one. */
export function RoundList(
  { report: { firstRounds, rounds }, names, onOpen }: RoundListProps,
): VNode {
  const t = useStrings(matchStrings);
  const typed = useSignal(Infinity);
  const chosen = (): number => Math.min(typed.value, rounds);
  return (
    <div class="stack">
      <h3>{t.roundsTitle}</h3>
      <p class="muted">{t.roundsKey}</p>
      <ol class="match-rounds">
        {firstRounds.map(({ round, winner }) => {
          const label = winner === null
            ? t.roundDrawn(round + 1)
            : t.roundWon(round + 1, names[winner]);
          return (
            <li key={round}>
              <button
                type="button"
                class="button"
                title={label}
                aria-label={label}
                onClick={() => onOpen(round)}
              >
                {winner === null ? <span class="match-draw" /> : <TeamMark team={winner} />}
                {round + 1}
              </button>
            </li>
          );
        })}
      </ol>
      {rounds > firstRounds.length && (
        <form
          class="match-any-round"
          onSubmit={(event) => {
            event.preventDefault();
            if (!event.currentTarget.querySelector("[aria-invalid=true]")) onOpen(chosen() - 1);
          }}
        >
          <NumberField
            label={t.anyRound}
            value={chosen()}
            min={1}
            max={rounds}
            onChange={(round) => typed.value = round}
          />
          <button type="submit" class="button">{t.open}</button>
        </form>
      )}
    </div>
  );
}
