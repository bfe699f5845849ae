import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon, IconButton } from "../../../platform/ui/icon.tsx";
import { LEFT, PAUSE, RIGHT } from "../../../platform/ui/icons.ts";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { BreakpointPanel } from "./breakpoint_panel.tsx";
import { CardVerdicts } from "./card_verdicts.tsx";
import type { Inquiry } from "./inquiry.ts";
import { MakeCard } from "./make_card.tsx";
import { MoveReport } from "./move_report.tsx";
import { SnakePicker } from "./snake_picker.tsx";
import { whyStrings } from "./strings.ts";

const TENSES = ["last", "next"] as const;

export function WhyPanel({ inquiry }: { inquiry: Inquiry }): JSX.Element {
  const t = useStrings(whyStrings);
  const { arena } = inquiry.workshop;
  useEffect(() => inquiry.explain(), []);
  return (
    <div class="why stack">
      <div class="why-question">
        <SnakePicker inquiry={inquiry} label={t.snake} />
        <div class="why-steps">
          <IconButton
            shape={LEFT}
            label={t.earlierMove}
            shortcut=","
            onClick={() => inquiry.stepBack()}
          />
          <fieldset disabled={inquiry.isAtStart.value}>
            <Segmented
              label={t.move}
              hideLabel
              options={TENSES.map((value) => ({ value, label: t.moves[value] }))}
              value={inquiry.move.value === "last" ? "last" : "next"}
              onChange={(tense) => inquiry.tense.value = tense}
            />
          </fieldset>
          <IconButton
            shape={RIGHT}
            label={t.laterMove}
            shortcut="."
            onClick={() => inquiry.stepForward()}
          />
        </div>
      </div>
      {arena.playing.value
        ? (
          <div class="row">
            <button type="button" class="button primary" onClick={() => inquiry.explain()}>
              <Icon shape={PAUSE} />
              {t.pause}
            </button>
            <p class="muted">{t.pauseHint}</p>
          </div>
        )
        : <MoveReport inquiry={inquiry} />}
      <CardVerdicts inquiry={inquiry} />
      <MakeCard inquiry={inquiry} />
      <BreakpointPanel inquiry={inquiry} />
    </div>
  );
}
