import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import type { ExampleKit } from "../../manual/example/kit.ts";
import { snakesBoard, snakesBoardStrings } from "../board/view.ts";
import { StaticCardList } from "./card_list.tsx";

export const snakesKit: ExampleKit<SnakesTypes> = {
  game: "snakes",
  view: snakesBoard,
  Listing: StaticCardList,
  measure: ({ standing }, team, lang) => snakesBoardStrings[lang].length(standing.sizes[team]),
  loadSource: async () => (await import("./source.tsx")).ExampleSource,
};
