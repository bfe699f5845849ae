// The chosen robot on the board.
import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Picture } from "../../../engine/autowar/types.ts";
import { ArenaBoard } from "../../../platform/arena/arena_board.tsx";
import type { BoardView } from "../../../platform/arena/board_view.ts";
import { closeUp } from "../board/close_up.ts";
import { paintRobotOverlay } from "../board/robot_overlay.ts";
import { autowarBoard } from "../board/view.ts";
import type { Debugger, PanelProps } from "./debugger.ts";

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

/** The robot's surroundings, for screens on which the field is small while the panel is in use. */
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
