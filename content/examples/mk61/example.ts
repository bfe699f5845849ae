import {
  keysOfLines,
  type RegisterLabel,
  type Script,
  type ScriptLine,
} from "../../../engine/mk61/recording/recording.ts";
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
  /** Their expected values are what the text claims. A test checks them in both languages. */
  lines: ScriptLine[];
  watch?: RegisterLabel[];
}

export function scriptOf(example: CalculatorExample, lang: Language): Script {
  const { listing = "", lines, watch } = example;
  return { listing: textIn(listing, lang), keys: keysOfLines(lines), ...(watch && { watch }) };
}
