import { keysOfMoves } from "../../../engine/mk61/rehearsal/readings.ts";
import type { Move, Place, Script } from "../../../engine/mk61/rehearsal/types.ts";
import type { Bilingual, Language } from "../../../platform/language.ts";
import { textIn } from "../example.ts";

/** A calculator in the manual, played from power-on. */
export interface CalculatorExample {
  /** What to look for. */
  caption: Bilingual<string>;
  /** One text will do where it has no comments. */
  listing?: string | Bilingual<string>;
  /** For a program that is only played with: its listing waits behind Edit. */
  hidesListing?: boolean;
  /** Their readings are what the text claims. A test checks them in both languages. */
  moves: Move[];
  watch?: Place[];
}

export function scriptOf(example: CalculatorExample, lang: Language): Script {
  const { listing = "", moves, watch } = example;
  return { listing: textIn(listing, lang), keys: keysOfMoves(moves), ...(watch && { watch }) };
}
