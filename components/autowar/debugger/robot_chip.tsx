import type { VNode } from "preact";
import { autowarDebuggerStrings } from "../../../content/strings/autowar_debugger.ts";
import type { Debugger } from "../../../services/autowar/debugger.ts";
import { useStrings } from "../../site.tsx";
import { Icon } from "../../ui/icon.tsx";
import { DOWN } from "../../ui/icons.ts";
import { TeamMark } from "../../ui/team_mark.tsx";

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
