// One frame of a clip: the names, the board, and at the end the result.
import { sharesOf } from "../../../engine/contest/rounds/batch.ts";
import type { Context, Painter, Palette } from "../../../platform/arena/board_view.ts";
import { paintGrid } from "../../../platform/arena/field.ts";
import { TEAM_SHAPES } from "../../../platform/ui/icons.ts";

/** What every frame of a clip has in common. */
export interface ClipStyle {
  names: string[];
  palette: Palette;
  /** The site's name. */
  credit: string;
}

export interface Shot<Picture = unknown> {
  picture: Picture;
  /** Cells along a side. */
  side: number;
  /** As in a `Scene`. */
  progress: number;
  sizes: number[];
  /** Who won, on the last frame. */
  result?: string;
}

const SIDE = 400;
const ROW = 32;
const BAR = 8;
const FOOTER = 22;
const MARGIN = 10;
const HEADER = 2 * ROW + BAR + 6;

export const CLIP_SIZE = { width: SIDE, height: HEADER + SIDE + FOOTER };

/** `field` is a canvas for the board alone, since painters expect to have a square one. */
export function drawShot<Picture>(
  { frame, field }: { frame: Context; field: Context },
  paint: Painter<Picture>,
  style: ClipStyle,
  shot: Shot<Picture>,
): void {
  const { palette, credit } = style;
  frame.fillStyle = palette.board;
  frame.fillRect(0, 0, CLIP_SIZE.width, CLIP_SIZE.height);
  frame.textBaseline = "middle";
  drawSides(frame, style, shot.sizes);

  const { side } = shot;
  const cell = Math.max(1, Math.floor(SIDE / side));
  field.canvas.width = field.canvas.height = cell * side;
  const scene = { ...shot, cell, pixelRatio: 1, palette, selected: null };
  paintGrid(field, scene, side);
  paint(field, scene);
  const inset = (SIDE - cell * side) >> 1;
  frame.drawImage(field.canvas, inset, HEADER + inset);

  frame.fillStyle = palette.boardLine;
  frame.fillRect(0, HEADER + SIDE, SIDE, FOOTER);
  const footer = { x: SIDE - MARGIN, y: HEADER + SIDE + FOOTER / 2, width: SIDE };
  write(frame, credit, { ...footer, size: 13, align: "right", colour: palette.text });
  if (shot.result) drawResult(frame, shot.result, palette);
}

/** Two sides get a row each, and more stand in two columns. The bar shows their shares. */
function drawSides(context: Context, { names, palette }: ClipStyle, sizes: number[]): void {
  const columns = names.length > 2 ? 2 : 1;
  const width = SIDE / columns;
  const size = columns === 1 ? 23 : 18;
  const shares = sharesOf(sizes);
  let barLeft = 0;
  names.forEach((name, team) => {
    const left = team % columns * width + MARGIN;
    const y = 3 + (Math.floor(team / columns) + (names.length === 1 ? 1 : 0.5)) * ROW;
    const text = { y, size, colour: palette.text };
    const nameWidth = width - 2 * MARGIN - 3.6 * size;
    write(context, name, { ...text, x: left + 1.2 * size, width: nameWidth, align: "left" });
    const right = left + width - 2 * MARGIN;
    write(context, String(sizes[team]), { ...text, x: right, width, align: "right" });

    context.fillStyle = palette.teams[team];
    const barRight = barLeft + shares[team] * SIDE;
    context.fillRect(Math.round(barLeft), HEADER - BAR, Math.ceil(barRight - barLeft), BAR);
    barLeft = barRight;
    context.save();
    context.translate(left, y - size / 2);
    context.scale(size / 24, size / 24);
    context.fill(new Path2D(TEAM_SHAPES[team]));
    context.restore();
  });
}

/** It takes the footer's place, so that it hides little of the board. */
function drawResult(context: Context, result: string, palette: Palette): void {
  const height = 2 * FOOTER;
  const top = CLIP_SIZE.height - height;
  context.fillStyle = palette.text;
  context.fillRect(0, top, SIDE, height);
  const place = { x: SIDE / 2, y: top + height / 2, width: SIDE - 4 * MARGIN };
  write(context, result, { ...place, size: 28, align: "center", colour: palette.board });
}

interface TextStyle {
  x: number;
  y: number;
  width: number;
  size: number;
  align: CanvasTextAlign;
  colour: string;
}

/** A text that is too wide is squeezed this much at most, and then loses its middle. */
const SQUEEZE = 1.3;
const MOST_LETTERS = 80;

function write(context: Context, text: string, style: TextStyle): void {
  const { x, y, width, size, align, colour } = style;
  context.font = `bold ${size}px system-ui, sans-serif`;
  context.textAlign = align;
  context.fillStyle = colour;
  const letters = [...text.replace(/\p{Bidi_Control}/gu, "")];
  const cutTo = (kept: number): string =>
    kept >= letters.length ? letters.join("") : [
      ...letters.slice(0, Math.ceil(kept / 2)),
      "…",
      ...letters.slice(letters.length - (kept >> 1)),
    ].join("");
  let kept = Math.min(letters.length, MOST_LETTERS);
  while (kept > 0 && context.measureText(cutTo(kept)).width > SQUEEZE * width) kept--;
  context.fillText(cutTo(kept), x, y, width);
}
