import type { JSX } from "preact";
import { CARD_SIZE } from "../../../engine/snakes/card.ts";
import type { Explanation, Point } from "../../../engine/snakes/types.ts";
import { Board } from "../../../platform/arena/board.tsx";
import { useStrings } from "../../../platform/site_context.tsx";
import { snakesBoard } from "../board/view.ts";
import type { Debugger } from "./debugger.ts";
import { cornerOf, moveOverlay } from "./placed_card.ts";
import { snakesDebuggerStrings } from "./strings.ts";

/** The cells under the placed card, or around the head, large enough to read on a phone. */
export function CloseUp({ debug, why }: { debug: Debugger; why: Explanation }): JSX.Element {
  const t = useStrings(snakesDebuggerStrings);
  const { arena, names } = debug.workshop;
  const placed = debug.placed.value;
  const { size, colours } = arena.frame.peek()!.picture;
  const reach = CARD_SIZE >> 1;
  const [left, top] = placed ? cornerOf(why.head, placed) : why.head.map((at) => at - reach);
  const snakes = why.position.map((cells) => cells.map(([x, y]): Point => [x - left, y - top]));
  return (
    <Board
      view={snakesBoard}
      picture={{ size: CARD_SIZE, snakes, colours, moves: [] }}
      names={names.value}
      summary={t.closeUp}
      overlay={() => moveOverlay(why, placed, size, [left, top])}
    />
  );
}
