import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Picture } from "../../../engine/autowar/types.ts";
import type { BoardView } from "../../../platform/arena/board_view.ts";
import { closeUp } from "../board/close_up.ts";
import { paintRobotOverlay } from "../board/robot_overlay.ts";
import { autowarBoard } from "../board_view.ts";
import type { Debugger } from "./debugger.ts";

/** The board with the chosen robot's pointer and range: whole, or `reach` cells around it. */
export function useRobotView(debug: Debugger, reach: number | null): BoardView<Picture> {
  const robot = debug.arena.selected.value;
  const unborn = useComputed(() => debug.report.value === null).value;
  const grave = useComputed(() => debug.report.value?.death && debug.report.value.state.cell).value;
  // A playing board is redrawn anyway. A paused one needs a new view for each new report.
  const resting = debug.restingReport.value;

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
  }, [robot, reach, unborn, grave, resting]);
}
