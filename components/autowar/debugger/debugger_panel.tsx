import type { VNode } from "preact";
import { autowarDebuggerStrings } from "../../../content/strings/autowar_debugger.ts";
import { useStrings } from "../../site.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ArmySource } from "../army_source.tsx";
import type { PanelProps } from "../panel_props.ts";
import { BreakpointPanel } from "./breakpoint_panel.tsx";
import { DeathNotice } from "./death_notice.tsx";
import { RobotCloseUp } from "./robot_close_up.tsx";
import { RobotFacts } from "./robot_facts.tsx";
import { RobotGauges } from "./robot_gauges.tsx";
import { RobotChooser, RobotHeader } from "./robot_header.tsx";
import { StepBar } from "./step_bar.tsx";
import { Trace } from "./trace.tsx";

export function DebuggerPanel(props: PanelProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const { debug, names } = props;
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
      <ArmySource
        debug={debug}
        team={team}
        text={debug.programs.value[team] ?? ""}
        label={t.source(names[team])}
        live
      />
      {report && <Trace debug={debug} robot={report.id} />}
      {report && <RobotFacts debug={debug} report={report} />}
      <BreakpointPanel {...props} />
    </div>
  );
}
