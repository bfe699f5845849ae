import type { VNode } from "preact";
import { useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { CLOSE, LEFT, RIGHT } from "../../../platform/ui/icons.ts";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import { FOLLOW } from "../icons.ts";
import type { PanelProps } from "../panel_props.ts";
import { autowarDebuggerStrings } from "./strings.ts";

export function RobotHeader({ debug, names, robot }: PanelProps & { robot: number }): VNode {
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
export function RobotChooser({ debug, names }: PanelProps): VNode {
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
