import type { FunctionComponent } from "preact";
import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { keptListing } from "../../manual/example/kept_listing.tsx";
import type { ExampleKit } from "../../manual/example/kit.ts";
import { ArmyTotals } from "../army_totals.tsx";
import { autowarBoard } from "../board/view.ts";

const loadListing = async (): Promise<FunctionComponent<{ text: string }>> =>
  (await import("./listing.tsx")).Listing;

export const autowarKit: ExampleKit<AutoWarTypes> = {
  game: "autowar",
  view: autowarBoard,
  Listing: keptListing(loadListing, import.meta.env.SSR ? await loadListing() : undefined),
  measure: ({ picture }, team) => <ArmyTotals {...picture.totals[team]} />,
  loadSource: async () => (await import("./source.tsx")).ExampleSource,
};
