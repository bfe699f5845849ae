import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import { MemoryFacts } from "../debugger/robot_facts.tsx";
import { RobotGauges } from "../debugger/robot_gauges.tsx";
import { StepStatus } from "../debugger/step_status.tsx";
import { autowarDebuggerStrings } from "../debugger/strings.ts";
import { Trace } from "../debugger/trace.tsx";
import { COMMAND_BACK, COMMAND_FORWARD } from "../icons.ts";
import type { PanelProps } from "../panel_props.ts";
import { lettersUsed } from "../source.ts";

/** The inspector, less whatever the robot's program has no use for. */
export function FollowedRobot({ debug, names }: PanelProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const robot = debug.arena.selected.value;
  const report = debug.report.value;
  const isAtBreakpoint = useComputed(() => Boolean(debug.arena.frame.value?.hit)).value;
  if (robot === null) return <p class="muted">{t.tapToFollow}</p>;

  const team = debug.team.value;
  const used = lettersUsed(debug.programs.value[team] ?? "");
  return (
    <div class="followed-robot" data-team={team}>
      <header>
        <p>
          <TeamMark team={team} /> <strong>{t.robot(robot)}</strong>{" "}
          <span class="muted">{report?.death ? t.dead : names[team]}</span>
        </p>
        <IconButton shape={COMMAND_BACK} label={t.stepBack} onClick={() => debug.step(-1)} />
        <IconButton shape={COMMAND_FORWARD} label={t.stepForward} onClick={() => debug.step(1)} />
      </header>
      {report === null && <p class="muted">{t.unborn}</p>}
      {report && <Trace debug={debug} robot={report.id} />}
      {isAtBreakpoint && <StepStatus debug={debug} names={names} />}
      {report && <RobotGauges state={report.state} used={used} />}
      {report && (
        <dl class="robot-facts">
          <MemoryFacts debug={debug} state={report.state} used={used} />
        </dl>
      )}
    </div>
  );
}
