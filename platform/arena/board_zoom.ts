// Looking at a part of the field: two fingers or Ctrl with the wheel zoom, and a drag moves it.
import { hasDrifted } from "../ui/stroke.ts";
import type { Cell } from "./board_view.ts";

/** The part of the field that is shown. Its corner is in shares of the field's side. */
export interface Zoom {
  scale: number;
  x: number;
  y: number;
}

export const WHOLE_FIELD: Zoom = { scale: 1, x: 0, y: 0 };

const FEWEST_CELLS_SHOWN = 6;
const WHEEL_PIXELS_TO_DOUBLE = 150;

/**
 * Scales by `factor`, and brings what was at `from` on the canvas to `to`. Both are in shares of the
 * canvas's side.
 */
export function zoomed(zoom: Zoom, side: number, factor: number, from: Cell, to: Cell): Zoom {
  const scale = Math.max(1, Math.min(side / FEWEST_CELLS_SHOWN, zoom.scale * factor));
  const corner = (axis: "x" | "y"): number =>
    Math.max(0, Math.min(1 - 1 / scale, zoom[axis] + from[axis] / zoom.scale - to[axis] / scale));
  return { scale, x: corner("x"), y: corner("y") };
}

type ZoomBy = (factor: number, from: Cell, to: Cell) => void;

/** Reports the gestures made on a canvas, until the result is called. */
export function followZoomGestures(canvas: HTMLElement, zoomBy: ZoomBy): () => void {
  const pointers = new Map<number, PointerEvent>();
  let isMoving = false;

  function shareOf(events: readonly MouseEvent[]): Cell {
    const { left, top, width } = canvas.getBoundingClientRect();
    const [first, last] = [events[0], events.at(-1)!];
    return {
      x: ((first.clientX + last.clientX) / 2 - left) / width,
      y: ((first.clientY + last.clientY) / 2 - top) / width,
    };
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  canvas.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, event);
    isMoving = pointers.size > 1;
  }, options);
  canvas.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || event.buttons === 0 || "drawing" in canvas.dataset) return;
    isMoving ||= hasDrifted(last, event);
    if (!isMoving) return;
    const before = [...pointers.values()];
    const after = [...pointers.set(event.pointerId, event).values()];
    zoomBy(before.length > 1 ? spread(after) / spread(before) : 1, shareOf(before), shareOf(after));
  }, options);
  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => pointers.delete(event.pointerId), options);
  }
  // A mouse ends its drag with a click, which is not meant to pick anything.
  canvas.addEventListener("click", (event) => isMoving && event.stopImmediatePropagation(), {
    ...options,
    capture: true,
  });
  canvas.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), shareOf([event]), shareOf([event]));
  }, options);
  return () => listening.abort();
}

function spread(fingers: readonly PointerEvent[]): number {
  const [first, last] = [fingers[0], fingers.at(-1)!];
  return Math.max(1, Math.hypot(first.clientX - last.clientX, first.clientY - last.clientY));
}
