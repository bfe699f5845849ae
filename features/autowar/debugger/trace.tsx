import type { VNode } from "preact";
import type { TraceEntry } from "../../../engine/autowar/types.ts";
import { useAnswer } from "../../../platform/arena/use_answer.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import { WithCode } from "../../../platform/ui/with_code.tsx";
import { BOLT, CLOCK } from "../icons.ts";
import { commandText } from "../source.ts";
import type { Debugger } from "./debugger.ts";
import { autowarDebuggerStrings } from "./strings.ts";
import { autowarTraceStrings } from "./trace_strings.ts";

interface TraceProps {
  debug: Debugger;
  robot: number;
}

/** What the robot did and what was done to it, the latest first. */
export function Trace({ debug, robot }: TraceProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const entries = useAnswer(debug.arena, "trace", { robot });
  return (
    <div class="trace" tabIndex={0} role="group" aria-label={t.trace}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t.columns.tick}</th>
            <th scope="col">{t.trace}</th>
            <NarrowHeading name={t.columns.units} shape={CLOCK} />
            <NarrowHeading name={t.columns.energy} shape={BOLT} />
          </tr>
        </thead>
        <tbody>
          {entries?.toReversed().map((entry, age) => (
            <Row key={age} debug={debug} robot={robot} entry={entry} />
          ))}
          {entries?.length === 0 && (
            <tr>
              <td colSpan={4} class="muted">{t.noTrace}</td>
            </tr>
          )}
        </tbody>
      </table>
    </div>
  );
}

/** In a narrow table the icon stands for the name. */
function NarrowHeading({ name, shape }: { name: string; shape: string }): VNode {
  return (
    <th scope="col" class="trace-narrow">
      <Icon shape={shape} />
      <span>{name}</span>
    </th>
  );
}

function Row({ debug, robot, entry: { moment, step } }: TraceProps & { entry: TraceEntry }): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const words = useStrings(autowarTraceStrings);
  const own = step.actor === robot;
  const change = own ? step.energyChange : step.target!.energyChange;
  return (
    <tr data-foreign={own ? undefined : ""}>
      <td>
        <button
          type="button"
          class="robot-link"
          title={t.goBack}
          onClick={() => debug.arena.seek(moment)}
        >
          {moment.tick + 1}
        </button>
      </td>
      <td>
        {own
          ? (
            <code class="trace-command">
              {commandText(debug.programs.value[step.team] ?? "", step.command)}
            </code>
          )
          : <TeamMark team={step.team} />}{" "}
        <WithCode text={own ? words.reason(step) : words.describeAsTarget(step)} />
        {own && step.waited > 0 && <span class="trace-waited">; {t.waited(step.waited)}</span>}
      </td>
      <td>{own && step.units}</td>
      <td data-tone={change > 0 ? "good" : "danger"}>
        {change !== 0 && (change > 0 ? `+${change}` : `−${-change}`)}
      </td>
    </tr>
  );
}
