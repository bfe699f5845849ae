import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FIELD_SIZE, MAX_FIELD_SIZE, MIN_FIELD_SIZE } from "../../../engine/snakes/types.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { UNDO } from "../../../platform/ui/icons.ts";
import { NumberField } from "../../../platform/ui/number_field.tsx";
import { usePageUndo } from "../../../platform/undo.ts";
import { CardVerdicts } from "../why/card_verdicts.tsx";
import { MakeCard } from "../why/make_card.tsx";
import { MoveReport } from "../why/move_report.tsx";
import { SnakePicker } from "../why/snake_picker.tsx";
import type { Sandbox } from "./sandbox.ts";
import { snakesWorkshopStrings } from "./strings.ts";

export function SandboxPanel({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const t = useStrings(snakesWorkshopStrings);
  const { inquiry } = sandbox;
  const { arena } = inquiry.workshop;
  usePageUndo(sandbox);
  useEffect(() => arena.pause(), []);

  return (
    <div class="why stack">
      <SnakePicker inquiry={inquiry} label={t.drawSnake} />
      <p class="muted">
        {t.drawHint} <span class="sandbox-keys">{t.drawKeys}</span>
      </p>
      <Tools sandbox={sandbox} />
      {arena.playing.value
        ? <p class="muted">{t.sandboxPlaying}</p>
        : <MoveReport inquiry={inquiry} />}
      <CardVerdicts inquiry={inquiry} />
      <MakeCard inquiry={inquiry} />
      <p class="muted">{t.sandboxShare}</p>
    </div>
  );
}

function Tools({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const t = useStrings(snakesWorkshopStrings);
  const { workshop, isAtStart } = sandbox.inquiry;
  const button = (label: string, run: () => void): JSX.Element => (
    <button type="button" class="button" onClick={run}>{label}</button>
  );
  return (
    <div class="sandbox-tools">
      <NumberField
        label={t.fieldSize}
        value={workshop.options.value.size ?? FIELD_SIZE}
        min={MIN_FIELD_SIZE}
        max={MAX_FIELD_SIZE}
        onChange={(size) => sandbox.resize(size)}
      />
      {workshop.hasDrawnStart
        ? button(t.standardStart, () => sandbox.useStandardStart())
        : button(t.smallField, () => sandbox.startSmall())}
      {isAtStart.value
        ? button(t.reverse, () => sandbox.reverse())
        : button(t.startHere, () => sandbox.startHere())}
      <button
        type="button"
        class="button"
        disabled={!sandbox.history.canUndo.value}
        onClick={() => sandbox.undo()}
      >
        <Icon shape={UNDO} />
        {t.undo}
      </button>
    </div>
  );
}
