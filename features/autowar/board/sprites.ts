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
  /** A column for each facing, and a row for each charge. */
  private readonly armies: ImageBitmap[] = [];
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
    const army = this.armies[team] ??= this.drawArmy(team);
    const top = chargeOf(energy) * cell;
    const size = Math.round(cell * scale);
    if (angles > 4 || Number.isInteger(facing)) {
      const left = (Math.round(facing * angles / 4) & (angles - 1)) * cell;
      const cornerX = Math.round(x - size / 2);
      const cornerY = Math.round(y - size / 2);
      return context.drawImage(army, left, top, cell, cell, cornerX, cornerY, size, size);
    }
    context.save();
    context.translate(x, y);
    context.rotate(facing * QUARTER_TURN);
    context.drawImage(army, 0, top, cell, cell, -size / 2, -size / 2, size, size);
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

  private drawArmy(team: number): ImageBitmap {
    const { cell, angles, scene: { palette, pixelRatio } } = this;
    const detailed =
      cell / pixelRatio >= DETAILED_FROM[pixelRatio < 2 ? "coarseScreen" : "sharpScreen"];
    const upright = bitmapOf(cell, CHARGES * cell, (context) => {
      for (let charge = 0; charge < CHARGES; charge++) {
        this.inCell(context, 0, charge, () => {
          context.scale(cell / 24, cell / 24);
          drawRobot(context, { team, charge, detailed, palette });
        });
      }
    });
    return bitmapOf(angles * cell, CHARGES * cell, (context) => {
      // Robots in mid-turn pass too quickly for smoothing to be seen, and it takes far longer.
      context.imageSmoothingEnabled = false;
      for (let charge = 0; charge < CHARGES; charge++) {
        for (let angle = 0; angle < angles; angle++) {
          this.inCell(context, angle, charge, () => {
            context.rotate(angle / angles * 4 * QUARTER_TURN);
            context.drawImage(
              upright,
              0,
              charge * cell,
              cell,
              cell,
              -cell / 2,
              -cell / 2,
              cell,
              cell,
            );
          });
        }
      }
    });
  }

  /** Runs `paint` with the origin in the middle of a cell of a sheet, and clipped to that cell. */
  private inCell(context: Context, column: number, row: number, paint: () => void): void {
    const { cell } = this;
    context.save();
    context.translate((column + 0.5) * cell, (row + 0.5) * cell);
    context.beginPath();
    context.rect(-cell / 2, -cell / 2, cell, cell);
    context.clip();
    paint();
    context.restore();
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
