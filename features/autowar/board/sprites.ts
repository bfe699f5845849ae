import type { Context, Scene } from "../../../platform/arena/board_view.ts";
import { CHARGE_STEPS, chargeOf, drawRobot } from "./robot_art.ts";

/** In CSS pixels: the smallest cell that has room for treads and a face. */
const DETAILED_FROM = { coarseScreen: 15, sharpScreen: 11 };
/** In CSS pixels. Smaller robots turn by steps, as a field of them is slow to rotate one by one. */
const TURNS_SMOOTHLY_FROM = 20;
const STEPS_PER_QUARTER = 4;
const QUARTER_TURN = Math.PI / 2;
const CHARGES = CHARGE_STEPS + 2;
const KEPT_SHEETS = 4;

/** The art for one size of cell, drawn when it is first needed: a frame only copies pixels. */
class SpriteSheet {
  /** For each team and charge, a robot in every facing, side by side. */
  private readonly strips: ImageBitmap[] = [];
  private readonly stamps = new Map<string, ImageBitmap>();
  private readonly cell: number;
  /** How many facings each robot is drawn in. */
  private readonly angles: number;

  constructor(private readonly scene: Pick<Scene<unknown>, "cell" | "pixelRatio" | "palette">) {
    this.cell = scene.cell;
    this.angles = scene.cell / scene.pixelRatio >= TURNS_SMOOTHLY_FROM ? 4 : 4 * STEPS_PER_QUARTER;
  }

  /** `x` and `y` are the centre. A `facing` that is not whole is a robot in mid-turn. */
  draw(
    context: Context,
    team: number,
    facing: number,
    energy: number,
    x: number,
    y: number,
    scale: number = 1,
  ): void {
    const { cell, angles } = this;
    const charge = chargeOf(energy);
    const strip = this.strips[team * CHARGES + charge] ??= this.drawStrip(team, charge);
    const size = Math.round(cell * scale);
    if (angles > 4 || Number.isInteger(facing)) {
      const left = (Math.round(facing * angles / 4) & (angles - 1)) * cell;
      const cornerX = Math.round(x - size / 2);
      const cornerY = Math.round(y - size / 2);
      return context.drawImage(strip, left, 0, cell, cell, cornerX, cornerY, size, size);
    }
    context.save();
    context.translate(x, y);
    context.rotate(facing * QUARTER_TURN);
    context.drawImage(strip, 0, 0, cell, cell, -size / 2, -size / 2, size, size);
    context.restore();
  }

  /** Copies a shape that `paint` draws within `reach` of the origin, once for each `name`. */
  stamp(
    context: Context,
    name: string,
    reach: number,
    { x, y }: { x: number; y: number },
    paint: (context: Context) => void,
  ): void {
    const half = Math.ceil(reach);
    if (!this.stamps.has(name)) {
      const shape = bitmapOf(2 * half, 2 * half, (context) => {
        context.translate(half, half);
        paint(context);
      });
      this.stamps.set(name, shape);
    }
    context.drawImage(this.stamps.get(name)!, Math.round(x) - half, Math.round(y) - half);
  }

  private drawStrip(team: number, charge: number): ImageBitmap {
    const { cell, angles, scene: { palette, pixelRatio } } = this;
    const detailed =
      cell / pixelRatio >= DETAILED_FROM[pixelRatio < 2 ? "coarseScreen" : "sharpScreen"];
    const half = cell / 2;
    const upright = bitmapOf(cell, cell, (context) => {
      context.translate(half, half);
      context.scale(cell / 24, cell / 24);
      drawRobot(context, { team, charge, detailed, palette });
    });
    return bitmapOf(angles * cell, cell, (context) => {
      // Robots in mid-turn pass too quickly for smoothing to be seen, and it takes far longer.
      context.imageSmoothingEnabled = false;
      for (let angle = 0; angle < angles; angle++) {
        context.save();
        context.translate(angle * cell + half, half);
        context.beginPath();
        context.rect(-half, -half, cell, cell);
        context.clip();
        context.rotate(angle / angles * 4 * QUARTER_TURN);
        context.drawImage(upright, -half, -half);
        context.restore();
      }
    });
  }
}

/** A bitmap, because a browser takes a snapshot of a canvas each time that it is copied. */
function bitmapOf(width: number, height: number, paint: (context: Context) => void): ImageBitmap {
  const canvas = new OffscreenCanvas(width, height);
  paint(canvas.getContext("2d")!);
  return canvas.transferToImageBitmap();
}

const sheets = new Map<string, SpriteSheet>();

/** Boards of one size and theme, such as those of a manual page, share a sheet. */
export function spritesFor({ cell, pixelRatio, palette }: Scene<unknown>): SpriteSheet {
  const key = `${cell} ${pixelRatio} ${palette.board}`;
  const sheet = sheets.get(key) ?? new SpriteSheet({ cell, pixelRatio, palette });
  sheets.delete(key);
  sheets.set(key, sheet);
  if (sheets.size > KEPT_SHEETS) sheets.delete(sheets.keys().next().value!);
  return sheet;
}
