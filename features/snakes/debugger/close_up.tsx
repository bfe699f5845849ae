import type { JSX } from "preact";
import { CARD_SIZE } from "../../../engine/snakes/card.ts";
import { isOnField } from "../../../engine/snakes/geometry.ts";
import type { Explanation, Point, SnakesPicture } from "../../../engine/snakes/types.ts";
import { Board } from "../../../platform/arena/board.tsx";
import type { Painter } from "../../../platform/arena/board_view.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { snakesBoard } from "../board/view.ts";
import { FIGURES } from "../glyphs.tsx";
import type { Debugger } from "./debugger.ts";
import { cornerOf, inTile, movePainter } from "./placed_card.ts";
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
  const painters = [wallPainter([left, top], size), movePainter(why, placed, [left, top])];
  return (
    <Board
      view={snakesBoard}
      picture={{ size: CARD_SIZE, snakes, colours, moves: [] }}
      names={names.value}
      summary={t.closeUp}
      overlay={(context, scene) => painters.forEach((paint) => paint(context, scene))}
    />
  );
}

/** Bricks on the cells that are beyond the field. */
function wallPainter([left, top]: Point, fieldSize: number): Painter<SnakesPicture> {
  return (context, { cell, palette }) => {
    const bricks = new Path2D(FIGURES.wall[0]);
    context.save();
    context.fillStyle = palette.muted;
    context.globalAlpha = 0.45;
    for (let y = 0; y < CARD_SIZE; y++) {
      for (let x = 0; x < CARD_SIZE; x++) {
        if (isOnField([left + x, top + y], fieldSize)) continue;
        inTile(context, [x * cell, y * cell], cell, () => context.fill(bricks));
      }
    }
    context.restore();
  };
}
