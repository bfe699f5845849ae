import type { Syntax } from "../../contest/game.ts";
import { assemble } from "./assemble.ts";
import { printCompact, printListing } from "./disassemble.ts";
import type { Listing } from "./listing.ts";

export const mk61Syntax: Syntax<Listing> = {
  parse(text) {
    const parsed = assemble(text);
    return parsed.ok ? { ...parsed, value: parsed.value.listing } : parsed;
  },
  print: (listing) => printListing(listing),
  strip(text) {
    const parsed = assemble(text);
    return parsed.ok ? printCompact(parsed.value.listing) : text;
  },
  size: (listing) => listing.program.length,
};
