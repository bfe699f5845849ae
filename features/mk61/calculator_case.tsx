import type { VNode } from "preact";
import type { KeyName } from "../../engine/mk61/keys.ts";
import { type Angle, ANGLES } from "../../engine/mk61/types.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { CLOSE } from "../../platform/ui/icons.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import { uiStrings } from "../../platform/ui/strings.ts";
import { word } from "../../platform/wording.ts";
import { caseStrings } from "./case_strings.ts";
import { playClick } from "./click.ts";
import { mk61Wording } from "./diagnostics.ts";
import { Display } from "./display.tsx";
import { usePhysicalKeys } from "./keyboard.ts";
import { Keypad } from "./keypad.tsx";
import type { RemoteCalculator } from "./remote_calculator.ts";

interface CalculatorCaseProps {
  calculator: RemoteCalculator;
  /** A game is pressing the keys, so the reader cannot. */
  readOnly?: boolean;
}

/** The whole machine: display, switches and keys. */
export function CalculatorCase({ calculator, readOnly }: CalculatorCaseProps): VNode {
  const t = useStrings(caseStrings);
  const { display, status, angle, pending } = calculator.view.value;
  const press = (key: KeyName): void => {
    playClick();
    calculator.press(key);
  };
  usePhysicalKeys(readOnly ? undefined : press);
  const controls = readOnly ? {} : {
    onPower: (on: boolean) => calculator.call((session) => session.setPower(on)),
    onAngle: (unit: typeof angle) => calculator.call((session) => session.setAngle(unit)),
  };

  return (
    <section class="mk61-case" aria-label={t.calculator}>
      <div class="mk61-face">
        <Display text={display} busy={status === "running"} />
        <p class="mk61-brand" lang="ru" aria-hidden="true">
          <span>ЭЛЕКТРОНИКА</span>
          <b>МК 61</b>
        </p>
        <Switches on={status !== "off"} angle={angle} {...controls} />
      </div>
      <Keypad onKey={readOnly ? undefined : press} pending={pending} lit={calculator.lit.value} />
      {!readOnly && (
        <p class="visually-hidden" aria-live="polite">
          {status === "running" ? t.busy : display.trim()}
        </p>
      )}
    </section>
  );
}

const ANGLE_MARKS: Record<Angle, string> = { rad: "Р", grad: "ГРД", deg: "Г" };

interface SwitchesProps {
  on: boolean;
  angle: Angle;
  /** Without these the switches are read-only. */
  onPower?(on: boolean): void;
  onAngle?(angle: Angle): void;
}

/** The two sliders under the display. */
function Switches({ on, angle, onPower, onAngle }: SwitchesProps): VNode {
  const t = useStrings(caseStrings);
  return (
    <div class="mk61-switches" inert={!onPower}>
      <label class="mk61-switch mk61-power" title={t.power}>
        <input
          type="checkbox"
          role="switch"
          aria-label={t.power}
          checked={on}
          onChange={() => onPower?.(!on)}
        />
        <span lang="ru">Вкл</span>
      </label>
      <div class="mk61-switch mk61-angle" role="radiogroup" aria-label={t.angle} data-at={angle}>
        {ANGLES.map((unit) => (
          <label key={unit} title={t.angles[unit]}>
            <input
              type="radio"
              name="mk61-angle"
              aria-label={t.angles[unit]}
              checked={unit === angle}
              onChange={() => onAngle?.(unit)}
            />
            <span lang="ru">{ANGLE_MARKS[unit]}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

/** Says so when a run reaches behaviour in which the emulator may differ from the machine. */
export function EngineNotes({ calculator }: { calculator: RemoteCalculator }): VNode | null {
  const { lang } = useSite();
  const t = useStrings(uiStrings);
  const { notes } = calculator.view.value;
  if (notes.length === 0) return null;
  return (
    <Notice tone="warning">
      <div class="mk61-notes">
        <div>{notes.map((note) => <p key={note.code}>{word(mk61Wording, note, lang)}</p>)}</div>
        <IconButton
          shape={CLOSE}
          label={t.close}
          onClick={() => calculator.call((session) => session.clearNotes())}
        />
      </div>
    </Notice>
  );
}
