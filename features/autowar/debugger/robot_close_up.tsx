import type { VNode } from "preact";
import { ArenaBoard } from "../../../platform/arena/arena_board.tsx";
import type { PanelProps } from "../panel_props.ts";
import { useRobotView } from "./use_robot_view.ts";

const REACH = 2;

/** The robot's surroundings, for screens on which the field has scrolled out of sight. */
export function RobotCloseUp({ debug, names }: PanelProps): VNode {
  const { arena } = debug;
  return (
    <div class="robot-close-up">
      <ArenaBoard
        arena={arena}
        view={useRobotView(debug, REACH)}
        names={names}
        onPick={(_, robot) => arena.selected.value = robot ?? arena.selected.peek()}
      />
    </div>
  );
}
