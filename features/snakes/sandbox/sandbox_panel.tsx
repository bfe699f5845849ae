import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FIELD_SIZE, MAX_FIELD_SIZE, MIN_FIELD_SIZE } from "../../../engine/snakes/types.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { UNDO } from "../../../platform/ui/icons.ts";
import { NumberField } from "../../../platform/ui/number_field.tsx";
import { usePageUndo } from "../../../platform/undo.ts";
import { EarlierBattles } from "../../workshop/way_back.tsx";
import { CardVerdicts } from "../debugger/card_verdicts.tsx";
import { MakeCard, SnakePicker } from "../debugger/debugger_panel.tsx";
import { MoveReport } from "../debugger/move_report.tsx";
import type { Sandbox } from "./sandbox.ts";

const en = {
  drawHint: "To draw a snake, press and hold the cell for its head, then drag. Tap beside its " +
    "tail to make it longer, or tap its body to make it shorter. Tap another snake to " +
    "choose that one.",
  drawKeys: "On the field, Enter places a cell and Shift with an arrow continues the snake.",
  drawSnake: "Snake to draw",
  smallField: "Start on a small field",
  reverse: "Swap head and tail",
  undo: "Undo",
  fieldSize: "Field size",
  startHere: "Start from this moment",
  standardStart: "Standard start",
  sandboxPlaying: "Pause to see what the snake would do.",
  sandboxShare: "Play runs the battle from your position, and Share sends it as a link.",
};

const ru: typeof en = {
  drawHint: "Чтобы нарисовать змею, нажмите на клетку для головы, подержите и ведите по полю. " +
    "Нажмите рядом с хвостом, чтобы удлинить змею, или на тело, чтобы укоротить. Чтобы " +
    "выбрать другую змею, нажмите на неё.",
  drawKeys: "На поле Enter ставит клетку, а Shift со стрелкой продолжает змею.",
  drawSnake: "Какую змею рисовать",
  smallField: "Начать на малом поле",
  reverse: "Поменять голову и хвост",
  undo: "Отменить",
  fieldSize: "Размер поля",
  startHere: "Начать с этого момента",
  standardStart: "Обычная расстановка",
  sandboxPlaying: "Поставьте бой на паузу, чтобы увидеть, как пошла бы змея.",
  sandboxShare: "Запустите бой с этой позиции или отправьте её ссылкой через «Поделиться».",
};

const strings: Bilingual<typeof en> = { en, ru };

export function SandboxPanel({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const t = useStrings(strings);
  const { debug } = sandbox;
  const { arena } = debug.workshop;
  usePageUndo(sandbox);
  useEffect(() => arena.pause(), []);

  return (
    <div class="why stack">
      <SnakePicker debug={debug} label={t.drawSnake} />
      <p class="muted">
        {t.drawHint} <span class="sandbox-keys">{t.drawKeys}</span>
      </p>
      <Tools sandbox={sandbox} />
      <EarlierBattles workshop={debug.workshop} />
      {arena.playing.value ? <p class="muted">{t.sandboxPlaying}</p> : <MoveReport debug={debug} />}
      <CardVerdicts debug={debug} />
      <MakeCard debug={debug} />
      <p class="muted">{t.sandboxShare}</p>
    </div>
  );
}

function Tools({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const t = useStrings(strings);
  const { workshop, isAtStart } = sandbox.debug;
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
