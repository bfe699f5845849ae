import type { VNode } from "preact";
import type { Span } from "../../../engine/diagnostic.ts";
import { Highlighted } from "../../../platform/editor/highlighted.tsx";
import type { Highlighter, Token } from "../../../platform/editor/tokens.ts";
import { useLazy } from "../../../platform/ui/use_lazy.ts";

/** A listing that was highlighted in prerendering, which keeps the spellings off the page. */
export interface Coloured {
  text: string;
  tokens: Token[];
}

interface ListingProps {
  original: Coloured;
  /** The reader's version. */
  text?: string;
  lit?: Span | null;
}

const loadHighlighter = async (): Promise<Highlighter> =>
  (await import("../highlight.ts")).highlightListing;

/** A read-only listing. */
export function Listing({ original, text = original.text, lit }: ListingProps): VNode {
  const isOriginal = text === original.text;
  const loaded = useLazy(!isOriginal, loadHighlighter);
  const highlight = isOriginal ? () => original.tokens : loaded;
  return <pre><Highlighted text={text.trimEnd()} highlight={highlight} lit={lit} /></pre>;
}
