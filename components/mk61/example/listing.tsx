import type { VNode } from "preact";
import type { Span } from "../../../engine/diagnostic.ts";
import { Highlighted } from "../../editor/highlighted.tsx";
import { highlightListing } from "../highlight.ts";

/** A program at rest. It prerenders. */
export function Listing({ text, lit }: { text: string; lit?: Span | null }): VNode {
  return <pre><Highlighted text={text.trimEnd()} highlight={highlightListing} lit={lit} /></pre>;
}
