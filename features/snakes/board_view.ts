import type { SnakesPicture } from "../../engine/snakes/types.ts";
import type { BoardView, Cell, Scene } from "../../platform/arena/board_view.ts";
import {
  type Look,
  type Mood,
  paintBite,
  paintBody,
  paintHalo,
  paintHead,
  paintRemains,
} from "./board/paint_snake.ts";
import { skinsOf } from "./board/skins.ts";
import { spineOf } from "./board/spine.ts";
import { snakesBoardStrings } from "./board_strings.ts";

/** A snake shows its tongue on one cell in so many. */
const TONGUE_PERIOD = 5;

export const snakesBoard: BoardView<SnakesPicture> = {
  side: ({ size }) => size,
  paint,
  actorAt: (picture, cell) => partAt(picture, cell)?.snake ?? null,
  describe(picture, cell, names, lang) {
    const t = snakesBoardStrings[lang];
    const found = partAt(picture, cell);
    if (!found) return t.empty;
    const { length } = picture.snakes[found.snake];
    if (length === 1) return t.remains(names[found.snake]);
    const part = found.index === 0 ? t.head : found.index === length - 1 ? t.tail : t.body;
    return t.part(names[found.snake], part, length);
  },
};

function partAt({ snakes }: SnakesPicture, cell: Cell): { snake: number; index: number } | null {
  for (const [snake, cells] of snakes.entries()) {
    const index = cells.findIndex(([x, y]) => x === cell.x && y === cell.y);
    if (index >= 0) return { snake, index };
  }
  return null;
}

function paint(context: CanvasRenderingContext2D, scene: Scene<SnakesPicture>): void {
  const { picture, progress, cell, palette, selected } = scene;
  const line = Math.max(0.04, 0.8 * scene.pixelRatio / cell);
  const looks = skinsOf(picture.colours, palette).map((skin, team): Look => ({ team, skin, line }));
  const spines = picture.snakes.map((_, snake) => spineOf(picture, snake, progress));
  context.save();
  context.scale(cell, cell);
  context.lineJoin = context.lineCap = "round";
  if (selected !== null && spines[selected]) {
    paintHalo(context, spines[selected], palette.teams[selected]);
  }
  spines.forEach((spine, snake) => {
    const [remains] = picture.snakes[snake];
    if (spine) paintBody(context, spine, looks[snake]);
    else if (remains) paintRemains(context, remains, looks[snake]);
  });
  // Heads go over all bodies, so that jaws close on the tail that they bite.
  spines.forEach((spine, snake) => {
    if (spine) paintHead(context, spine, looks[snake], moodOf(picture, snake));
  });
  for (const { bitten, to } of picture.moves) {
    if (bitten !== null) paintBite(context, to, looks[bitten], progress);
  }
  context.restore();
}

function moodOf({ moves, snakes }: SnakesPicture, snake: number): Mood {
  if (moves.some(({ actor, bitten }) => actor === snake && bitten !== null)) return "biting";
  const [x, y] = snakes[snake][0] ?? [0, 0];
  return (x + 2 * y) % TONGUE_PERIOD === 1 ? "tasting" : "calm";
}
