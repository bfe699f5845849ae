// The worker's side of a board: it paints the canvas, and animates the way into each picture.
import type { Cell, Context, MarkedCells, Painter, Palette } from "./board_view.ts";
import type { Zoom } from "./board_zoom.ts";
import { paintCursor, paintGrid, paintMarkedCells } from "./field.ts";

/** All that a board shows, as plain data. */
export interface Drawing<Picture, Overlay = unknown> {
  picture: Picture;
  /** Cells along a side. */
  side: number;
  /** Milliseconds over which to play the way into a new picture. */
  glide: number;
  selected: number | null;
  marked: MarkedCells | undefined;
  overlay: Overlay | undefined;
  cursor: Cell | null;
  zoom: Zoom;
  /** A cell's side in device pixels, with the whole field in view. */
  wholeCell: number;
  pixelRatio: number;
  palette: Palette;
}

/** What has changed since the last request. The first one is a whole drawing. */
export type BoardRequest<Picture, Overlay = unknown> = Partial<Drawing<Picture, Overlay>> | "close";

/** The whole of a game's board worker. Each board sends it a canvas, with a port of its own. */
export function serveBoards<Picture, Overlay>(paint: Painter<Picture, Overlay>): void {
  addEventListener("message", ({ data, ports }) => serveBoard(data, ports[0], paint));
}

/** Paints at most once an animation frame, and answers once, when the canvas has a picture. */
function serveBoard<Picture, Overlay>(
  canvas: OffscreenCanvas,
  port: MessagePort,
  paint: Painter<Picture, Overlay>,
): void {
  const context = canvas.getContext("2d", { alpha: false })!;
  let drawing: Drawing<Picture, Overlay>;
  let glideStart = 0;
  let request = 0;
  let isPainted = false;

  function paintFrame(): void {
    request = 0;
    const { glide } = drawing;
    const progress = glide > 0 ? Math.min(1, (performance.now() - glideStart) / glide) : 1;
    paintDrawing(context, drawing, progress, paint);
    if (!isPainted) port.postMessage("painted");
    isPainted = true;
    if (progress < 1) request = requestAnimationFrame(paintFrame);
  }

  port.onmessage = ({ data }: MessageEvent<BoardRequest<Picture, Overlay>>) => {
    if (data === "close") {
      cancelAnimationFrame(request);
      // This worker makes little garbage, so the pixels would wait long for a collection.
      canvas.width = canvas.height = 1;
      context.clearRect(0, 0, 1, 1);
      return port.close();
    }
    drawing = { ...drawing, ...data };
    if (data.picture) glideStart = performance.now();
    if (isPainted) request ||= requestAnimationFrame(paintFrame);
    else paintFrame();
  };
}

function paintDrawing<Picture, Overlay>(
  context: Context,
  drawing: Drawing<Picture, Overlay>,
  progress: number,
  paint: Painter<Picture, Overlay>,
): void {
  const { picture, side, selected, marked, overlay, cursor } = drawing;
  const { zoom, wholeCell, pixelRatio, palette } = drawing;
  const { canvas } = context;
  const pixels = wholeCell * side;
  if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
  const cell = Math.ceil(wholeCell * zoom.scale);
  const scene = { picture, progress, cell, pixelRatio, palette, selected };

  context.resetTransform();
  // This tells the browser that it need not keep a copy of the last frame.
  context.clearRect(0, 0, pixels, pixels);
  context.translate(-Math.floor(zoom.x * side * cell), -Math.floor(zoom.y * side * cell));
  paintGrid(context, scene, side);
  if (marked) paintMarkedCells(context, scene, marked);
  context.save();
  paint(context, scene, overlay);
  context.restore();
  if (cursor) paintCursor(context, scene, cursor);
}
