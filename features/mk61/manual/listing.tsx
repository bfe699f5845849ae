import type { VNode } from "preact";
import { type Coloured, Listing } from "../example/listing.tsx";
import { highlightListing } from "../highlight.ts";

export function coloured(text: string): Coloured {
  return { text, tokens: highlightListing(text) };
}

export function Mk61Listing({ text }: { text: string }): VNode {
  return <Listing original={coloured(text)} />;
}
