import type { SnakesPicture } from "../../../engine/snakes/types.ts";
import type { ViewerBoard } from "../../../platform/arena/board_view.ts";
import { snakesBoard } from "./view.ts";

export const snakesViewerBoard: ViewerBoard<SnakesPicture> = {
  ...snakesBoard,
  recolour: ({ size, snakes, moves }, teams) => ({
    size,
    snakes: snakes.map((_, team) => snakes[teams.indexOf(team)]),
    colours: snakes.map(() => null),
    moves: moves.map((move) => ({
      ...move,
      actor: teams[move.actor],
      bitten: move.bitten === null ? null : teams[move.bitten],
    })),
  }),
  startClipWorker: () =>
    new Worker(new URL("./snakes_clip_worker.ts", import.meta.url), { type: "module" }),
};
