// The chosen robot on the board.
import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { VNode } from "preact";
import type { Picture } from "../../../engine/autowar/types.ts";
import { ArenaBoard } from "../../../platform/arena/arena_board.tsx";
import type { BoardView } from "../../../platform/arena/board_view.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { DOWN } from "../../../platform/ui/icons.ts";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import { closeUp } from "../board/close_up.ts";
import { paintRobotOverlay } from "../board/robot_overlay.ts";
import { autowarBoard } from "../board/view.ts";
import type { Debugger, PanelProps } from "./debugger.ts";
import { autowarDebuggerStrings } from "./strings.ts";

/** The board with the chosen robot's pointer and range: whole, or `reach` cells around it. */
export function useRobotView(debug: Debugger, reach: number | null): BoardView<Picture> {
  const robot = debug.arena.selected.value;
  const unborn = useComputed(() => debug.report.value === null).value;
  const deathCell =
    useComputed(() => debug.report.value?.death && debug.report.value.state.cell).value;
  // A playing board is redrawn anyway. A paused one needs a new view for each new report.
  const pausedReport = debug.pausedReport.value;

  return useMemo(() => {
    const view: BoardView<Picture> = {
      ...autowarBoard,
      paint(context, scene): void {
        paintRobotOverlay(context, scene, debug.report.peek());
        autowarBoard.paint(context, scene);
      },
    };
    if (reach === null || robot === null || unborn) return view;
    return closeUp(view, { robot, reach, lastCell: debug.report.peek()?.state.cell ?? 0 });
  }, [robot, reach, unborn, deathCell, pausedReport]);
}

const CLOSE_UP_REACH = 2;

/** The robot's surroundings, for screens on which the field has scrolled out of sight. */
export function RobotCloseUp({ debug, names }: PanelProps): VNode {
  const { arena } = debug;
  return (
    <div class="robot-close-up">
      <ArenaBoard
        arena={arena}
        view={useRobotView(debug, CLOSE_UP_REACH)}
        names={names}
        onPick={(_, robot) => arena.selected.value = robot ?? arena.selected.peek()}
      />
    </div>
  );
}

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
