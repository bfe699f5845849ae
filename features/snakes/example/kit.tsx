import type { FunctionComponent } from "preact";
import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import { keptListing } from "../../manual/example/kept_listing.tsx";
import type { ExampleKit } from "../../manual/example/kit.ts";
import { snakesBoard, snakesBoardStrings } from "../board/view.ts";

const loadListing = async (): Promise<FunctionComponent<{ text: string }>> =>
  (await import("./card_list.tsx")).StaticCardList;

export const snakesKit: ExampleKit<SnakesTypes> = {
  game: "snakes",
  view: snakesBoard,
  Listing: keptListing(loadListing, import.meta.env.SSR ? await loadListing() : undefined),
  measure: ({ standing }, team, lang) => snakesBoardStrings[lang].length(standing.sizes[team]),
  loadSource: async () => (await import("./source.tsx")).ExampleSource,
};
