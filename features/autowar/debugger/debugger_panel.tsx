import type { VNode } from "preact";
import { useStrings } from "../../../platform/site_context.tsx";
import { Notice } from "../../../platform/ui/notice.tsx";
import { InspectedSource } from "../inspected_source.tsx";
import type { DraftPanelProps } from "../panel_props.ts";
import { BreakpointPanel } from "./breakpoint_panel.tsx";
import { DeathNotice } from "./death_notice.tsx";
import { RobotCloseUp } from "./robot_close_up.tsx";
import { RobotFacts } from "./robot_facts.tsx";
import { RobotGauges } from "./robot_gauges.tsx";
import { RobotChooser, RobotHeader } from "./robot_header.tsx";
import { StepBar } from "./step_bar.tsx";
import { autowarDebuggerStrings } from "./strings.ts";
import { Trace } from "./trace.tsx";

export function DebuggerPanel(props: DraftPanelProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const { debug } = props;
  const robot = debug.arena.selected.value;
  const report = debug.report.value;
  const team = debug.team.value;
  return (
    <div class="debugger stack" data-team={team}>
      {robot === null ? <RobotChooser {...props} /> : <RobotHeader {...props} robot={robot} />}
      {report === null && <Notice>{t.unborn}</Notice>}
      {report?.death && <DeathNotice debug={debug} robot={report.id} death={report.death} />}
      {report && (
        <div class="robot-vitals">
          <RobotCloseUp {...props} />
          <RobotGauges state={report.state} />
        </div>
      )}
      <StepBar {...props} />
      <InspectedSource {...props} team={team} live />
      {report && <Trace debug={debug} robot={report.id} />}
      {report && <RobotFacts debug={debug} report={report} />}
      <BreakpointPanel {...props} />
    </div>
  );
}
