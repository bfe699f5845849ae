import type { VNode } from "preact";
import type { KeyName } from "../../engine/mk61/keys.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { caseStrings } from "./case_strings.ts";
import { playClick } from "./click.ts";
import { Display } from "./display.tsx";
import { Keypad } from "./keypad.tsx";
import type { RemoteCalculator } from "./remote_calculator.ts";
import { Switches } from "./switches.tsx";
import { usePhysicalKeys } from "./use_physical_keys.ts";

interface CalculatorCaseProps {
  calculator: RemoteCalculator;
  /** A game is pressing the keys, and the reader only looks on. */
  watched?: boolean;
}

/** The whole machine: display, switches and keys. */
export function CalculatorCase({ calculator, watched }: CalculatorCaseProps): VNode {
  const t = useStrings(caseStrings);
  const { display, status, angle, pending } = calculator.view.value;
  const press = (key: KeyName): void => {
    playClick();
    calculator.press(key);
  };
  usePhysicalKeys(watched ? undefined : press);
  const controls = watched ? {} : {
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
      <Keypad onKey={watched ? undefined : press} pending={pending} lit={calculator.lit.value} />
      {!watched && (
        <p class="visually-hidden" aria-live="polite">
          {status === "running" ? t.busy : display.trim()}
        </p>
      )}
    </section>
  );
}
