import type { VNode } from "preact";
import { type Coloured, Listing } from "../components/mk61/example/listing.tsx";
import { highlightListing } from "../components/mk61/highlight.ts";

export function coloured(text: string): Coloured {
  return { text, tokens: highlightListing(text) };
}

export function Mk61Listing({ text }: { text: string }): VNode {
  return <Listing original={coloured(text)} />;
}
