import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import type { ExampleKit } from "../../manual/example/kit.ts";
import { snakesBoard } from "../board_view.ts";

export const snakesKit: ExampleKit<SnakesTypes> = {
  game: "snakes",
  view: snakesBoard,
  Listing: ({ text }) => <pre>{text}</pre>,
  measure: ({ standing }, team) => `${standing.sizes[team]}`,
  loadSource: async () => (await import("./source.tsx")).ExampleSource,
};
