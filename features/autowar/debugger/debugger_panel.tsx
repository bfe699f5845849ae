import type { VNode } from "preact";
import type { Death } from "../../../engine/autowar/types.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { CLOSE, LEFT, RIGHT } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import { WithCode } from "../../../platform/ui/with_code.tsx";
import { FOLLOW } from "../icons.ts";
import { BreakpointPanel } from "./breakpoint_panel.tsx";
import type { Debugger, PanelProps } from "./debugger.ts";
import { type DraftPanelProps, InspectedSource } from "./inspected_source.tsx";
import { RobotFacts, RobotGauges } from "./robot_state.tsx";
import { RobotCloseUp } from "./robot_view.tsx";
import { StepBar } from "./step_bar.tsx";
import { autowarDebuggerStrings } from "./strings.ts";
import { Trace } from "./trace.tsx";
import { autowarTraceStrings } from "./trace_strings.ts";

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

function RobotHeader({ debug, names, robot }: PanelProps & { robot: number }): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const team = debug.report.value?.team;
  const { following, arena } = debug;
  return (
    <div class="robot-header">
      <h2>
        {t.robot(robot)} {team !== undefined && (
          <small>
            <TeamMark team={team} /> {names[team]}
          </small>
        )}
      </h2>
      <IconButton
        shape={LEFT}
        label={t.previousRobot}
        shortcut="Shift+R"
        onClick={() => debug.cycle(-1)}
      />
      <IconButton shape={RIGHT} label={t.nextRobot} shortcut="R" onClick={() => debug.cycle(1)} />
      <IconButton
        shape={FOLLOW}
        label={t.follow}
        shortcut="F"
        aria-pressed={following.value}
        onClick={() => following.value = !following.value}
      />
      <IconButton
        shape={CLOSE}
        label={t.release}
        shortcut="Esc"
        onClick={() => arena.selected.value = null}
      />
    </div>
  );
}

/** Stands in for the inspector until a robot is chosen. */
function RobotChooser({ debug, names }: PanelProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  return (
    <>
      <p class="muted">{t.choose}</p>
      <div class="row">
        {names.map((name, team) => (
          <button
            key={team}
            type="button"
            class="button"
            onClick={() => debug.inspect(team)}
          >
            <TeamMark team={team} /> {name}
          </button>
        ))}
      </div>
    </>
  );
}

interface DeathNoticeProps {
  debug: Debugger;
  robot: number;
  death: Death;
}

function DeathNotice({ debug: { arena }, robot, death }: DeathNoticeProps): VNode {
  const t = useStrings(autowarDebuggerStrings);
  const words = useStrings(autowarTraceStrings);
  const { moment, step } = death;
  const killed = step.actor !== robot;
  const visit = (whom: number): void => {
    arena.seek(moment);
    arena.selected.value = whom;
  };
  return (
    <Notice tone="warning">
      <p>
        <WithCode
          text={t.died(moment.tick + 1, killed ? words.describeAsTarget(step) : words.reason(step))}
        />
      </p>
      <div class="row death-actions">
        <button type="button" class="button" onClick={() => visit(robot)}>{t.lastMoment}</button>
        {killed && (
          <button type="button" class="button" onClick={() => visit(step.actor)}>
            {t.toKiller}
          </button>
        )}
      </div>
    </Notice>
  );
}
