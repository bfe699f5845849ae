import type { Picture } from "../../../engine/autowar/types.ts";
import type { Cell, Context, Scene } from "../../../platform/arena/board_view.ts";
import { spritesFor } from "./sprites.ts";
import { between, forEachWrappedCopy, wrappedOffset } from "./torus.ts";

/** How far into the next cell an attacker throws itself. */
const LUNGE = 0.3;

/** Where the robot at this index of the picture is drawn at this point of the animation. */
export function drawnPosition({ picture, progress }: Scene<Picture>, index: number): Cell {
  return between(picture.previousCells[index], picture.cells[index], progress, picture.size);
}

export function paintRobots(context: Context, scene: Scene<Picture>): void {
  const { picture, progress, cell } = scene;
  const { size, ids, teams, cells, facings, previousFacings, energies } = picture;
  const sprites = spritesFor(scene);
  const targets = new Map<number, number>();
  const newborn = new Set<number>();
  for (const effect of progress < 1 ? picture.effects : []) {
    if (effect.kind === "attack") targets.set(effect.robot, effect.targetCell);
    if (effect.kind === "birth") newborn.add(effect.robot);
  }
  const lunge = LUNGE * Math.sin(Math.PI * progress);
  // A close-up shows a few cells of the field.
  const { e: left, f: top } = context.getTransform();
  const middle = context.canvas.width / 2;
  const isInView = (x: number, y: number): boolean =>
    Math.abs(left + x - middle) < middle + cell && Math.abs(top + y - middle) < middle + cell;

  ids.forEach((id, index) => {
    const target = targets.get(id);
    const place = target === undefined
      ? drawnPosition(scene, index)
      : between(cells[index], target, lunge, size);
    const facing = previousFacings[index] +
      wrappedOffset(previousFacings[index], facings[index], 4) * progress;
    const scale = newborn.has(id) ? progress : 1;
    forEachWrappedCopy(place, 0.5, size, cell, (x, y) => {
      if (!isInView(x, y)) return;
      sprites.draw(context, teams[index], facing, energies[index], x, y, scale);
    });
  });
}

export function paintSelection(context: Context, scene: Scene<Picture>): void {
  const { picture, selected, cell, pixelRatio, palette } = scene;
  const index = selected === null ? -1 : picture.ids.indexOf(selected);
  if (index < 0) return;
  const half = cell / 2 + 2 * pixelRatio;
  context.beginPath();
  forEachWrappedCopy(
    drawnPosition(scene, index),
    0.5,
    picture.size,
    cell,
    (x, y) => context.roundRect(x - half, y - half, 2 * half, 2 * half, half / 2),
  );
  for (const [colour, width] of [[palette.board, 4], [palette.text, 2]] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width * pixelRatio;
    context.stroke();
  }
}
