import type { Picture } from "../../../engine/autowar/types.ts";
import type { Context, Scene } from "../../../platform/arena/board_view.ts";
import { drawnPosition } from "./robots.ts";
import { cellAt, wrappedOffset } from "./torus.ts";

export interface Focus {
  robot: number;
  /** Cells from the middle of the window to its edge. */
  reach: number;
  /** Where to look once the robot is dead. */
  lastCell: number;
}

/**
 * A window on the field with one robot in its middle. The field is a torus, so it slides under the
 * window without end. When the robot dies, the window stays where it was.
 */
export function paintCloseUp(
  context: Context,
  scene: Scene<Picture>,
  { robot, reach, lastCell }: Focus,
  paintField: (scene: Scene<Picture>) => void,
): void {
  const { picture: { ids, size }, cell } = scene;
  const index = ids.indexOf(robot);
  const middle = index < 0 ? cellAt(lastCell, size) : drawnPosition(scene, index);
  const left = Math.round((reach - middle.x) * cell);
  const top = Math.round((reach - middle.y) * cell);
  const width = size * cell;
  const near = { ...scene, picture: withEffectsNear(scene.picture, lastCell, reach + 2) };
  for (const x of [left - width, left, left + width]) {
    for (const y of [top - width, top, top + width]) {
      if (Math.max(x, y) >= (2 * reach + 1) * cell || Math.min(x, y) + width <= 0) continue;
      context.save();
      context.translate(x, y);
      paintGround(context, scene);
      paintField(near);
      context.restore();
    }
  }
}

/** A call is seen from afar. Other effects out of sight would only take time to draw. */
function withEffectsNear(picture: Picture, middle: number, reach: number): Picture {
  const { size } = picture;
  const { x, y } = cellAt(middle, size);
  const effects = picture.effects.filter(({ kind, cell }) => {
    const at = cellAt(cell, size);
    const offsets = [wrappedOffset(x, at.x, size), wrappedOffset(y, at.y, size)];
    return kind === "call" || offsets.every((offset) => Math.abs(offset) <= reach);
  });
  return { ...picture, effects };
}

/** Chequers, so that movement shows on empty ground, and a line where the field's edges meet. */
function paintGround(context: Context, scene: Scene<Picture>): void {
  const { picture: { size }, cell, pixelRatio, palette } = scene;
  context.beginPath();
  context.rect(0, 0, size * cell, size * cell);
  context.clip();
  context.fillStyle = palette.board;
  context.fill();
  context.fillStyle = palette.boardLine;
  context.globalAlpha = 0.5;
  const { e: left, f: top } = context.getTransform();
  const { width } = context.canvas;
  for (let y = Math.floor(-top / cell); y * cell + top < width; y++) {
    for (let x = Math.floor(-left / cell); x * cell + left < width; x++) {
      if ((x + y) % 2 === 0) context.fillRect(x * cell, y * cell, cell, cell);
    }
  }
  context.strokeStyle = palette.muted;
  context.lineWidth = pixelRatio;
  context.stroke();
  context.globalAlpha = 1;
}
