import type { SnakesPicture } from "../../../engine/snakes/types.ts";
import type { BoardView, Cell } from "../../../platform/arena/board_view.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { takeWorker } from "../../../platform/worker/start.ts";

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

export const snakesBoard: BoardView<SnakesPicture> = {
  side: ({ size }) => size,
  startBoardWorker: () =>
    takeWorker(
      "snakes",
      () => new Worker(new URL("./snakes_board_worker.ts", import.meta.url), { type: "module" }),
    ),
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
