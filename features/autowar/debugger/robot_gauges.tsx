import type { VNode } from "preact";
import { TICK_UNITS } from "../../../engine/autowar/commands.ts";
import { type RobotState, RULES } from "../../../engine/autowar/types.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { autowarDebuggerStrings } from "./strings.ts";

interface RobotGaugesProps {
  state: RobotState;
  /** Leaves out the variables whose letters are not among these. */
  used?: ReadonlySet<unknown>;
}

/** The numbers that a robot's program can read, and the time that it has. */
export function RobotGauges({ state, used }: RobotGaugesProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const { energy, unitsLeft, registers: [X, Y, Z], sensors: { D, M, N } } = state;
  const variables = Object.entries({ X, Y, Z, D, M, N }) as [keyof typeof t.variables, number][];
  return (
    <dl class="robot-gauges">
      <Gauge label={t.energy} text={String(energy)} value={energy} max={RULES.maxEnergy} />
      <Gauge
        label={t.timeLeft}
        text={t.units(unitsLeft, TICK_UNITS)}
        value={unitsLeft}
        max={TICK_UNITS}
      />
      {variables.filter(([name]) => used?.has(name) ?? true).map(([name, value]) => (
        <div key={name} class="robot-variable" title={t.variables[name]}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Gauge(
  { label, text, value, max }: { label: string; text: string; value: number; max: number },
): VNode {
  return (
    <div class="robot-gauge">
      <dt>{label}</dt>
      <dd>
        {text}
        <progress aria-hidden="true" value={value} max={max} />
      </dd>
    </div>
  );
}
