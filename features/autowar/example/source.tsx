import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import type { Arena } from "../../../platform/arena/arena.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import type { ExampleSourceProps } from "../../manual/example/kit.ts";
import { ArmySource } from "../debugger/army_source.tsx";
import { Debugger, type PanelProps, RobotReportLoader } from "../debugger/debugger.ts";
import { MemoryFacts, RobotGauges } from "../debugger/robot_state.tsx";
import { StepStatus } from "../debugger/step_status.tsx";
import { autowarDebuggerStrings } from "../debugger/strings.ts";
import { Trace } from "../debugger/trace.tsx";
import { COMMAND_BACK, COMMAND_FORWARD } from "../icons.ts";
import { lettersUsed } from "../source.ts";

/** An example's debugger outlives the pane, which is made anew for each side. */
const debuggers = new WeakMap<Arena<AutoWarTypes>, Debugger>();

/** A small debugger: the program, edited in place, above what the followed robot makes of it. */
export function ExampleSource(props: ExampleSourceProps<AutoWarTypes>): VNode {
  const { arena, names, team, text, onChange, editing, board, onShow } = props;
  const [known] = useState(() => debuggers.get(arena));
  const [debug] = useState(() => known ?? new Debugger(arena));
  debuggers.set(arena, debug);

  // The text and the followed robot stay on one side, whichever of the two the reader changes.
  const followedTeam = useComputed(() => debug.report.value?.team).value;
  const teamWasPicked = useRef(known !== undefined);
  useEffect(() => {
    if (followedTeam !== undefined && followedTeam !== team) {
      if (teamWasPicked.current) debug.choose(team);
      else onShow(followedTeam);
    }
    teamWasPicked.current = false;
  }, [followedTeam]);

  useEffect(() => void (board.value = { overlay: () => debug.overlay.value }), []);

  return (
    <div class="autowar-example">
      <ArmySource
        debug={debug}
        team={team}
        label={names[team]}
        text={text}
        onChange={onChange}
        focus={editing && onChange !== undefined}
        live
      />
      <FollowedRobot debug={debug} names={names} />
      <RobotReportLoader debug={debug} />
    </div>
  );
}

/** The inspector, without what the robot's program does not use. */
function FollowedRobot({ debug, names }: PanelProps): VNode {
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
