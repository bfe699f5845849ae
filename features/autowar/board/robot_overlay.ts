import type { Picture, RobotReport } from "../../../engine/autowar/types.ts";
import type { Cell, Context, Scene } from "../../../platform/arena/board_view.ts";
import { drawnPosition } from "./robots.ts";
import { cellAt, forEachWrappedCopy, wrappedOffset } from "./torus.ts";

/** The chosen robot's radio range and pointer. A report on another robot draws nothing. */
export function paintRobotOverlay(
  context: Context,
  scene: Scene<Picture>,
  report: Pick<RobotReport, "id" | "team" | "state">,
): void {
  if (report.id !== scene.selected) return;
  const index = scene.picture.ids.indexOf(report.id);
  if (index < 0) return;
  const { radioRange, pointer, steering } = report.state;
  const place = drawnPosition(scene, index);
  context.save();
  context.fillStyle = context.strokeStyle = scene.palette.teams[report.team];
  if (radioRange !== null) paintRange(context, scene, place, radioRange);
  context.globalAlpha = steering ? 1 : 0.55;
  context.strokeStyle = scene.palette.text;
  if (pointer !== null) paintPointer(context, scene, index, pointer);
  context.restore();
}

/** Exactly the cells that a call reaches, a row at a time. */
function paintRange(context: Context, scene: Scene<Picture>, place: Cell, range: number): void {
  const { picture: { size }, cell } = scene;
  const rows = Math.min(range, size >> 1);
  context.beginPath();
  forEachWrappedCopy(place, rows + 0.5, size, cell, (x, y) => {
    for (let row = -rows; row <= rows; row++) {
      const half = Math.min(range - Math.abs(row), rows) + 0.5;
      context.rect(x - half * cell, y + (row - 0.5) * cell, 2 * half * cell, cell);
    }
  });
  context.globalAlpha = 0.17;
  context.fill();
}

/** A dashed line, the short way round, to a target on the pointer's cell. */
function paintPointer(
  context: Context,
  scene: Scene<Picture>,
  index: number,
  pointer: number,
): void {
  const { picture: { size, cells }, cell, pixelRatio } = scene;
  const target = cellAt(pointer, size);
  const robot = cellAt(cells[index], size);
  const across = wrappedOffset(target.x, robot.x, size) * cell;
  const down = wrappedOffset(target.y, robot.y, size) * cell;
  const radius = Math.max(0.56 * cell, 6 * pixelRatio);
  context.lineWidth = 1.5 * pixelRatio;
  forEachWrappedCopy(target, size / 2, size, cell, (x, y) => {
    context.setLineDash([]);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.moveTo(x + radius / 4, y);
    context.arc(x, y, radius / 4, 0, 2 * Math.PI);
    context.stroke();
    context.setLineDash([4 * pixelRatio, 4 * pixelRatio]);
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(x + across, y + down);
    context.stroke();
  });
}
