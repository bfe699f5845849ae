import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import type { ArenaBoardProps } from "../../../platform/arena/arena_board.tsx";
import { snakesBoard } from "../board_view.ts";
import type { Inquiry } from "../why/inquiry.ts";
import { MoveCaption } from "../why/move_caption.tsx";
import { explainedField } from "../why/paint_laying.ts";
import type { Sandbox } from "./sandbox.ts";
import { TABS } from "./tabs.ts";

type BoardProps = Omit<ArenaBoardProps<SnakesTypes>, "arena" | "names">;

/** What the field shows and what a touch on it does, which depend on the open tab. */
export function boardProps(inquiry: Inquiry, sandbox: Sandbox): BoardProps {
  const { arena, tab } = inquiry.workshop;
  const why = inquiry.onField.value;
  const explained = why && {
    selected: why.snake,
    ...explainedField(why, inquiry.laid.value, arena.frame.peek()!.picture),
    layer: <MoveCaption inquiry={inquiry} why={why} />,
  };
  if (tab.value === TABS.sandbox) {
    return {
      view: snakesBoard,
      ...explained,
      // A stroke shows before its explanation comes.
      picture: null,
      selected: inquiry.subject.value,
      onPick: ({ x, y }) => sandbox.press([x, y]),
      onDrag: ({ x, y }) => sandbox.drag([x, y]),
    };
  }
  return {
    view: snakesBoard,
    ...explained,
    onPick: (_, snake) => snake === null ? arena.selected.value = null : inquiry.explain(snake),
  };
}
