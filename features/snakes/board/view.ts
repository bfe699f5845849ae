import type { SnakesPicture } from "../../../engine/snakes/types.ts";
import type { BoardView, Cell, Scene } from "../../../platform/arena/board_view.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { centreLineOf } from "./centre_line.ts";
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

const en = {
  length: (cells: number): string => ["eaten", "dead"][cells] ?? `length ${cells}`,
  empty: "empty",
  head: "head",
  body: "body",
  tail: "tail",
  part: (name: string, part: string, length: number): string =>
    `${name}, ${part}, length ${length}`,
  remains: (name: string): string => `${name}, dead, counts as a tail`,
};

const ru: typeof en = {
  length: (cells) => ["съедена", "погибла"][cells] ?? `длина ${cells}`,
  empty: "пусто",
  head: "голова",
  body: "тело",
  tail: "хвост",
  part: (name, part, length) => `${name}, ${part}, длина ${length}`,
  remains: (name) => `${name}, погибла, считается хвостом`,
};

export const snakesBoardStrings: Bilingual<typeof en> = { en, ru };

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
}

function mouthStateOf({ moves, snakes }: SnakesPicture, snake: number): MouthState {
  if (moves.some(({ actor, bitten }) => actor === snake && bitten !== null)) return "biting";
  const [x, y] = snakes[snake][0] ?? [0, 0];
  return (x + 2 * y) % TONGUE_PERIOD === 1 ? "tongue" : "closed";
}
