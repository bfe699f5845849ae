import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { hexByte } from "../../engine/mk61/address.ts";
import { type CalculatorView, REGISTER_NAMES, type ValueText } from "../../engine/mk61/types.ts";
import { readableValue } from "../../engine/mk61/value_text.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { RegisterRow } from "./register_row.tsx";
import { mk61Strings } from "./strings.ts";

export function RegisterPanel({ view }: { view: CalculatorView }): VNode {
  const t = useStrings(mk61Strings);
  return (
    <div class="mk61-state">
      <section aria-label={t.stack}>
        <div class="mk61-heading">
          <h2>{t.stack}</h2>
        </div>
        <dl class="mk61-values">
          <ValueRow name="T" value={view.t} />
          <ValueRow name="Z" value={view.z} />
          <ValueRow name="Y" value={view.y} />
          <ValueRow name="X" value={view.x} />
          <ValueRow name="X1" value={view.x1} title={t.x1} />
          <ValueRow name="X2" value={view.x2} title={t.x2} />
        </dl>
        <p class="mk61-returns">
          <span>{t.returnStack}</span>
          <code>{view.returnStack.map(hexByte).join(" ")}</code>
        </p>
      </section>
      <section aria-label={t.registers}>
        <div class="mk61-heading">
          <h2>{t.registers}</h2>
        </div>
        <dl class="mk61-values mk61-registers">
          {REGISTER_NAMES.map((name) => (
            <ValueRow key={name} name={`R${name}`} value={view.registers[name]} />
          ))}
        </dl>
      </section>
    </div>
  );
}

/** The three stack registers that the display does not show. Before any key, how to begin. */
export function StackSummary(
  { view, saysHowToBegin }: { view: ReadonlySignal<CalculatorView>; saysHowToBegin: boolean },
): VNode {
  const words = useStrings(mk61Strings);
  const { y, z, t, program, instructions, canStepBack } = view.value;
  if (saysHowToBegin && instructions === 0 && !canStepBack && program.some(Boolean)) {
    return <p class="mk61-glance">{words.begin}</p>;
  }
  return (
    <dl class="mk61-values mk61-glance" aria-hidden="true">
      <ValueRow name="Y" value={y} />
      <ValueRow name="Z" value={z} />
      <ValueRow name="T" value={t} />
    </dl>
  );
}

/** A register from its stored value. */
export function ValueRow(
  { name, value, title }: { name: string; value: ValueText; title?: string },
): VNode {
  return <RegisterRow name={name} text={readableValue(value)} title={title} exact={value} />;
}
