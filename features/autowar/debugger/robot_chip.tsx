import type { VNode } from "preact";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { DOWN } from "../../../platform/ui/icons.ts";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import type { Debugger } from "./debugger.ts";
import { autowarDebuggerStrings } from "./strings.ts";

/** On a phone the inspector opens out of sight below the field. This leads there. */
export function RobotChip({ debug }: { debug: Debugger }): VNode | null {
  const t = useStrings(autowarDebuggerStrings);
  const report = debug.report.value;
  if (!report) return null;
  const { size } = debug.arena.scenario.peek()!;
  const isLow = !debug.following.value && report.state.cell >= size * size / 2;
  return (
    <button
      type="button"
      class="button robot-chip"
      title={t.inspect}
      data-edge={isLow ? "top" : "bottom"}
      onClick={() => document.querySelector(".debugger")?.scrollIntoView()}
    >
      <TeamMark team={report.team} /> {t.robot(report.id)} <Icon shape={DOWN} />
    </button>
  );
}
