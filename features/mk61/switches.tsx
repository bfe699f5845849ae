import type { VNode } from "preact";
import { type Angle, ANGLES } from "../../engine/mk61/types.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { caseStrings } from "./case_strings.ts";

const ANGLE_MARKS: Record<Angle, string> = { rad: "Р", grad: "ГРД", deg: "Г" };

interface SwitchesProps {
  on: boolean;
  angle: Angle;
  /** Without these the switches can only be watched. */
  onPower?(on: boolean): void;
  onAngle?(angle: Angle): void;
}

/** The two sliders under the display. */
export function Switches({ on, angle, onPower, onAngle }: SwitchesProps): VNode {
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
