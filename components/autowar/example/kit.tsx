import { autowarStrings } from "../../../content/strings/autowar.ts";
import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { Highlighted } from "../../editor/highlighted.tsx";
import type { ExampleKit } from "../../manual/example/kit.ts";
import { autowarBoard } from "../board_view.ts";
import { highlightAutoWar } from "../editor/highlight.ts";

export const autowarKit: ExampleKit<AutoWarTypes> = {
  game: "autowar",
  view: autowarBoard,
  Listing: ({ text }) => (
    <pre><Highlighted text={text.trimEnd()} highlight={highlightAutoWar} /></pre>
  ),
  measure: ({ picture }, team, lang) => autowarStrings[lang].totals(picture.totals[team]),
  loadSource: async () => (await import("./source.tsx")).ExampleSource,
};
