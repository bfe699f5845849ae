import type { SnakesPicture } from "../../../engine/snakes/types.ts";
import type { Context, Scene } from "../../../platform/arena/board_view.ts";
import { centreLineOf } from "./centre_line.ts";
import { type MoveOverlay, paintMoveOverlay } from "./move_overlay.ts";
import {
  type MouthState,
  paintBite,
  paintBody,
  paintDeadSnake,
  paintHalo,
  paintHead,
  type SnakeStyle,
} from "./paint_snake.ts";
import { skinsOf } from "./skins.ts";

/** A snake shows its tongue on one cell in so many. */
const TONGUE_PERIOD = 5;

export function paintSnakes(
  context: Context,
  scene: Scene<SnakesPicture>,
  overlay?: MoveOverlay,
): void {
  const { picture, progress, cell, palette, selected } = scene;
  const line = Math.max(0.04, 0.8 * scene.pixelRatio / cell);
  const styles = skinsOf(picture.colours, palette).map((skin, team): SnakeStyle => ({
    team,
    skin,
    line,
  }));
  const centreLines = picture.snakes.map((_, snake) => centreLineOf(picture, snake, progress));
  context.save();
  context.scale(cell, cell);
  context.lineJoin = context.lineCap = "round";
  if (selected !== null && centreLines[selected]) {
    paintHalo(context, centreLines[selected], palette.teams[selected]);
  }
  centreLines.forEach((centreLine, snake) => {
    const [remains] = picture.snakes[snake];
    if (centreLine) paintBody(context, centreLine, styles[snake]);
    else if (remains) paintDeadSnake(context, remains, styles[snake]);
  });
  // Heads go over all bodies, so that jaws close on the tail that they bite.
  centreLines.forEach((centreLine, snake) => {
    if (centreLine) paintHead(context, centreLine, styles[snake], mouthStateOf(picture, snake));
  });
  for (const { bitten, to } of picture.moves) {
    if (bitten !== null) paintBite(context, to, styles[bitten], progress);
  }
  context.restore();
  if (overlay) paintMoveOverlay(context, scene, overlay);
}

function mouthStateOf({ moves, snakes }: SnakesPicture, snake: number): MouthState {
  if (moves.some(({ actor, bitten }) => actor === snake && bitten !== null)) return "biting";
  const [x, y] = snakes[snake][0] ?? [0, 0];
  return (x + 2 * y) % TONGUE_PERIOD === 1 ? "tongue" : "closed";
}
