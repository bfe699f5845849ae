import type { VNode } from "preact";
import { Highlighted } from "../../../platform/editor/highlighted.tsx";
import { highlightAutoWar } from "../editor/highlight.ts";

export function Listing({ text }: { text: string }): VNode {
  return <pre><Highlighted text={text.trimEnd()} highlight={highlightAutoWar} /></pre>;
}
