// What every game's board has: the grid, a goal's cells and the keyboard's cursor.
import type { Cell, Context, MarkedCells, Palette, Scene } from "./board_view.ts";

export function paintGrid(context: Context, scene: Scene<unknown>, side: number): void {
  const { cell, pixelRatio, palette } = scene;
  const size = side * cell;
  const line = Math.max(1, Math.floor(pixelRatio * 0.75));
  context.fillStyle = palette.board;
  context.fillRect(0, 0, size, size);
  context.fillStyle = palette.boardLine;
  for (let at = cell; at < size; at += cell) {
    context.fillRect(at, 0, line, size);
    context.fillRect(0, at, size, line);
  }
}

export function paintCursor(context: Context, scene: Scene<unknown>, { x, y }: Cell): void {
  const { cell, pixelRatio, palette } = scene;
  context.strokeStyle = palette.text;
  context.lineWidth = 2 * pixelRatio;
  context.strokeRect(x * cell, y * cell, cell, cell);
}

export function paintMarkedCells(
  context: Context,
  { cell, palette }: Scene<unknown>,
  { flags, hazards }: MarkedCells,
): void {
  for (const [cells, paint] of [[hazards, paintHazard], [flags, paintFlag]] as const) {
    for (const { x, y } of cells) {
      context.save();
      context.translate(x * cell, y * cell);
      context.scale(cell, cell);
      paint(context, palette);
      context.restore();
    }
  }
}

/** Both paint a cell of side 1. */
function paintFlag(context: Context, { good }: Palette): void {
  context.fillStyle = context.strokeStyle = good;
  context.lineWidth = 0.07;
  context.strokeRect(0.035, 0.035, 0.93, 0.93);
  context.fill(new Path2D("M.28 .2h.5l-.12 .17 .12 .17H.36V.82H.28z"));
  context.globalAlpha = 0.16;
  context.fillRect(0, 0, 1, 1);
}

function paintHazard(context: Context, { danger }: Palette): void {
  context.fillStyle = context.strokeStyle = danger;
  context.globalAlpha = 0.16;
  context.fillRect(0, 0, 1, 1);
  context.globalAlpha = 0.5;
  context.lineWidth = 0.07;
  context.stroke(new Path2D("M.3 .3l.4 .4M.7 .3l-.4 .4"));
}
