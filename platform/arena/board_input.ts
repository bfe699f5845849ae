import type { BoardView, Cell } from "./board_view.ts";
import type { Zoom } from "./board_zoom.ts";

/** How far from a robot or a snake a tap may land, in CSS pixels. Cells can be smaller than a finger. */
const REACH = 16;

const ARROWS: Record<string, Cell> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

export function cellUnder(event: MouseEvent, box: DOMRect, side: number, zoom: Zoom): Cell {
  const along = (offset: number, corner: number): number =>
    Math.max(0, Math.min(side - 1, Math.floor((corner + offset / box.width / zoom.scale) * side)));
  return { x: along(event.clientX - box.left, zoom.x), y: along(event.clientY - box.top, zoom.y) };
}

/** The actor on the cell, or else the nearest within a finger's reach. */
export function actorNear<Picture>(
  view: BoardView<Picture>,
  picture: Picture,
  centre: Cell,
  cellPixels: number,
): number | null {
  const side = view.side(picture);
  const radius = Math.floor(REACH / cellPixels);
  let nearest: { actor: number | null; distance: number } = { actor: null, distance: Infinity };
  for (let y = Math.max(0, centre.y - radius); y <= Math.min(side - 1, centre.y + radius); y++) {
    for (let x = Math.max(0, centre.x - radius); x <= Math.min(side - 1, centre.x + radius); x++) {
      const actor = view.actorAt(picture, { x, y });
      const distance = Math.hypot(x - centre.x, y - centre.y);
      if (actor !== null && distance < nearest.distance) nearest = { actor, distance };
    }
  }
  return nearest.actor;
}

/** Arrows move by a cell; Page Down and Page Up go to the next and the previous occupied one. */
export function movedCursor<Picture>(
  view: BoardView<Picture>,
  picture: Picture,
  cursor: Cell,
  key: string,
): Cell | undefined {
  const side = view.side(picture);
  const arrow = ARROWS[key];
  if (arrow) {
    return { x: (cursor.x + arrow.x + side) % side, y: (cursor.y + arrow.y + side) % side };
  }
  const direction = { PageDown: 1, PageUp: -1 }[key];
  if (!direction) return undefined;
  const cells = side * side;
  for (let distance = 1; distance < cells; distance++) {
    const index = (cursor.y * side + cursor.x + direction * distance + cells) % cells;
    const cell = { x: index % side, y: Math.floor(index / side) };
    if (view.actorAt(picture, cell) !== null) return cell;
  }
  return cursor;
}
