import type { VNode } from "preact";
import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import { Highlighted } from "../../../platform/editor/highlighted.tsx";
import type { ExampleKit } from "../../manual/example/kit.ts";
import { ArmyTotals } from "../army_totals.tsx";
import { autowarBoard } from "../board/view.ts";
import { highlightAutoWar } from "../editor/highlight.ts";

export const autowarKit: ExampleKit<AutoWarTypes> = {
  game: "autowar",
  view: autowarBoard,
  Listing,
  measure: ({ picture }, team) => <ArmyTotals {...picture.totals[team]} />,
  loadSource: async () => (await import("./source.tsx")).ExampleSource,
};

export function Listing({ text }: { text: string }): VNode {
  return <pre><Highlighted text={text.trimEnd()} highlight={highlightAutoWar} /></pre>;
}
