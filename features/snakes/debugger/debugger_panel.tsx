import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Direction } from "../../../engine/snakes/types.ts";
import type { Language } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon, IconButton } from "../../../platform/ui/icon.tsx";
import { LEFT, PAUSE, RIGHT } from "../../../platform/ui/icons.ts";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { toast } from "../../../platform/ui/toast.ts";
import { teamOptions } from "../../workshop/team_options.tsx";
import { ARROWS } from "../icons.ts";
import { BreakpointPanel } from "./breakpoint_panel.tsx";
import { CardVerdicts } from "./card_verdicts.tsx";
import type { Debugger } from "./debugger.ts";
import { MoveReport } from "./move_report.tsx";
import { snakesDebuggerStrings } from "./strings.ts";

const TENSES = ["last", "next"] as const;

export function DebuggerPanel({ debug }: { debug: Debugger }): JSX.Element {
  const t = useStrings(snakesDebuggerStrings);
  const { arena } = debug.workshop;
  useEffect(() => debug.explain(), []);
  return (
    <div class="why stack">
      <div class="why-question">
        <SnakePicker debug={debug} label={t.snake} />
        <div class="why-steps">
          <IconButton
            shape={LEFT}
            label={t.earlierMove}
            shortcut=","
            onClick={() => debug.stepBack()}
          />
          <fieldset disabled={debug.isAtStart.value}>
            <Segmented
              label={t.move}
              hideLabel
              options={TENSES.map((value) => ({ value, label: t.moves[value] }))}
              value={debug.move.value === "last" ? "last" : "next"}
              onChange={(tense) => debug.tense.value = tense}
            />
          </fieldset>
          <IconButton
            shape={RIGHT}
            label={t.laterMove}
            shortcut="."
            onClick={() => debug.stepForward()}
          />
        </div>
      </div>
      {arena.playing.value
        ? (
          <div class="row">
            <button type="button" class="button primary" onClick={() => debug.explain()}>
              <Icon shape={PAUSE} />
              {t.pause}
            </button>
            <p class="muted">{t.pauseHint}</p>
          </div>
        )
        : <MoveReport debug={debug} />}
      <CardVerdicts debug={debug} />
      <MakeCard debug={debug} />
      <BreakpointPanel debug={debug} />
    </div>
  );
}

export function SnakePicker({ debug, label }: { debug: Debugger; label: string }): JSX.Element {
  return (
    <div class="snake-picker">
      <Segmented
        label={label}
        hideLabel
        options={teamOptions(debug.workshop.names.value)}
        value={debug.selectedSnake.value}
        onChange={(snake) => debug.select(snake)}
      />
    </div>
  );
}

export function MakeCard({ debug }: { debug: Debugger }): JSX.Element | null {
  const t = useStrings(snakesDebuggerStrings);
  const { lang } = useSite();
  const legal = debug.explanation.value?.legal ?? [];
  const { cannotAddCard } = debug;
  if (legal.length === 0) return null;
  return (
    <fieldset class="why-section">
      <legend>{t.makeCard}</legend>
      <p class="muted">{cannotAddCard ? t.cannotMake[cannotAddCard] : t.makeCardHint}</p>
      <div class="why-buttons">
        {legal.map((direction) => (
          <button
            key={direction}
            type="button"
            class="button"
            disabled={cannotAddCard !== null}
            onClick={() => makeCard(debug, direction, lang)}
          >
            <Icon shape={ARROWS[direction]} />
            {t.go(t.anyDirection([direction]))}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** Makes the card and says what happened. */
export async function makeCard(
  debug: Debugger,
  direction: Direction,
  lang: Language,
): Promise<void> {
  const t = snakesDebuggerStrings[lang];
  const made = await debug.makeCard(direction, t.madeNote);
  if (made?.movedTo) toast(t.madeCardElsewhere(made.index + 1, made.movedTo.tick + 1));
  else if (made) toast(t.madeCard(made.index + 1));
  else if (debug.cannotAddCard) toast(t.cannotMake[debug.cannotAddCard]);
}
