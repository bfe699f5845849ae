import type { Cell } from "../../../platform/arena/board_view.ts";

export function cellAt(index: number, size: number): Cell {
  return { x: index % size, y: Math.floor(index / size) };
}

/** The shortest way round a ring of `size`, with its sign. */
export function wrappedOffset(from: number, to: number, size: number): number {
  const forward = (to - from + size) % size;
  return forward > size / 2 ? forward - size : forward;
}

/** The point `share` of the shortest way between two cells. It may lie past an edge. */
export function between(from: number, to: number, share: number, size: number): Cell {
  const start = cellAt(from, size);
  const end = cellAt(to, size);
  return {
    x: start.x + wrappedOffset(start.x, end.x, size) * share,
    y: start.y + wrappedOffset(start.y, end.y, size) * share,
  };
}

/**
 * Calls `draw` with the centre, in pixels, of each copy of a thing that shows on the field:
 * what sticks out past one edge comes in at the other. `reach` is in cells from the centre.
 */
export function forEachWrappedCopy(
  { x, y }: Cell,
  reach: number,
  size: number,
  cell: number,
  draw: (x: number, y: number) => void,
): void {
  for (let across = x + 0.5 - size; across - reach < size; across += size) {
    if (across + reach <= 0) continue;
    for (let down = y + 0.5 - size; down - reach < size; down += size) {
      if (down + reach > 0) draw(across * cell, down * cell);
    }
  }
}
