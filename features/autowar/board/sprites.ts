import type { Scene } from "../../../platform/arena/board_view.ts";
import { CHARGE_STEPS, chargeOf, drawRobot } from "./robot_art.ts";

/** In CSS pixels: the smallest cell that has room for treads and a face. */
const DETAILED_FROM = { coarseScreen: 15, sharpScreen: 11 };
const QUARTER_TURN = Math.PI / 2;
/** Small robots turn by these steps, as a field full of them is slow to rotate one by one. */
const SMALL_STEPS_PER_QUARTER = 4;
const CHARGES = CHARGE_STEPS + 2;
const KEPT_SHEETS = 4;

/** Every robot at one size, an army drawn when it is first needed: a frame only copies pixels. */
class SpriteSheet {
  /** A column for each facing, and a row for each charge. */
  private readonly armies: CanvasImageSource[] = [];
  private readonly cell: number;
  private readonly detailed: boolean;
  /** How many facings each robot is drawn in. */
  private readonly angles: number;

  constructor(private readonly scene: Pick<Scene<unknown>, "cell" | "pixelRatio" | "palette">) {
    this.cell = scene.cell;
    this.detailed = scene.cell / scene.pixelRatio >=
      DETAILED_FROM[scene.pixelRatio < 2 ? "coarseScreen" : "sharpScreen"];
    this.angles = this.detailed ? 4 : 4 * SMALL_STEPS_PER_QUARTER;
  }

  /** `x` and `y` are the centre. A `facing` that is not whole is a robot in mid-turn. */
  draw(
    context: CanvasRenderingContext2D,
    team: number,
    facing: number,
    energy: number,
    x: number,
    y: number,
    scale: number = 1,
  ): void {
    const { cell, angles } = this;
    const canvas = this.armies[team] ??= this.drawArmy(team);
    const ready = scale === 1 && (!this.detailed || Number.isInteger(facing));
    const left = ready ? (Math.round(facing * angles / 4) & (angles - 1)) * cell : 0;
    const top = chargeOf(energy) * cell;
    if (ready) {
      const cornerX = Math.round(x - cell / 2);
      const cornerY = Math.round(y - cell / 2);
      return context.drawImage(canvas, left, top, cell, cell, cornerX, cornerY, cell, cell);
    }
    context.save();
    context.translate(x, y);
    context.rotate(facing * QUARTER_TURN);
    context.scale(scale, scale);
    context.drawImage(canvas, left, top, cell, cell, -cell / 2, -cell / 2, cell, cell);
    context.restore();
  }

  private drawArmy(team: number): CanvasImageSource {
    const { cell, angles, detailed, scene: { palette } } = this;
    // A clip is drawn in a worker, which has no document.
    const canvas = globalThis.document?.createElement("canvas") ?? new OffscreenCanvas(1, 1);
    canvas.width = angles * cell;
    canvas.height = CHARGES * cell;
    const context = canvas.getContext("2d")!;
    for (let angle = 0; angle < angles; angle++) {
      for (let charge = 0; charge < CHARGES; charge++) {
        context.save();
        context.translate((angle + 0.5) * cell, (charge + 0.5) * cell);
        context.beginPath();
        context.rect(-cell / 2, -cell / 2, cell, cell);
        context.clip();
        context.rotate(angle / angles * 4 * QUARTER_TURN);
        context.scale(cell / 24, cell / 24);
        drawRobot(context, { team, charge, detailed, palette });
        context.restore();
      }
    }
    return canvas;
  }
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
