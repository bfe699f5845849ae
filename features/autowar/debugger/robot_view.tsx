// The chosen robot on the board.
import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Picture } from "../../../engine/autowar/types.ts";
import { ArenaBoard } from "../../../platform/arena/arena_board.tsx";
import type { BoardProps } from "../../../platform/arena/board.tsx";
import type { Cell } from "../../../platform/arena/board_view.ts";
import type { Focus } from "../board/close_up.ts";
import type { RobotOverlay } from "../board/painter.ts";
import { cellAt } from "../board/torus.ts";
import { autowarBoard } from "../board/view.ts";
import type { Debugger, PanelProps } from "./debugger.ts";

type RobotView = Pick<BoardProps<Picture>, "view" | "overlay">;

/** The board with the chosen robot's pointer and range: whole, or `reach` cells around it. */
export function useRobotView(debug: Debugger, reach: number | null): RobotView {
  const robot = debug.arena.selected.value;
  const unborn = useComputed(() => debug.report.value === null).value;
  const deathCell =
    useComputed(() => debug.report.value?.death && debug.report.value.state.cell).value;

  return useMemo(
    () =>
      reach === null || robot === null || unborn
        ? { view: autowarBoard, overlay: () => debug.overlay.value }
        : closeUp(debug, { robot, reach, lastCell: debug.report.peek()?.state.cell ?? 0 }),
    [robot, reach, unborn, deathCell],
  );
}

function closeUp(debug: Debugger, { robot, reach, lastCell }: Focus): RobotView {
  // Once the robot has died, the view stays where it was last seen.
  const follow = ({ ids, cells }: Picture): number => {
    lastCell = cells[ids.indexOf(robot)] ?? lastCell;
    return lastCell;
  };
  const onField = (picture: Picture, { x, y }: Cell): Cell => {
    const { size } = picture;
    const middle = cellAt(follow(picture), size);
    return { x: (middle.x + x - reach + size) % size, y: (middle.y + y - reach + size) % size };
  };
  const { actorAt, describe } = autowarBoard;
  return {
    view: {
      ...autowarBoard,
      side: () => 2 * reach + 1,
      actorAt: (picture, cell) => actorAt(picture, onField(picture, cell)),
      describe: (picture, cell, ...rest) => describe(picture, onField(picture, cell), ...rest),
    },
    overlay: (picture): RobotOverlay => ({
      ...debug.overlay.value,
      focus: { robot, reach, lastCell: follow(picture) },
    }),
  };
}

const CLOSE_UP_REACH = 2;

/** The robot's surroundings, for screens on which the field is small while the panel is in use. */
export function RobotCloseUp({ debug, names }: PanelProps): VNode {
  const { arena } = debug;
  return (
    <div class="robot-close-up">
      <ArenaBoard
        arena={arena}
        {...useRobotView(debug, CLOSE_UP_REACH)}
        names={names}
        onPick={(_, robot) => arena.selected.value = robot ?? arena.selected.peek()}
      />
    </div>
  );
}
