// The package's `poligon/words`. The engine gives diagnostics as data, and knows no language.
import { allWording } from "../cli/diagnostics.ts";
import type { Diagnostic } from "../engine/diagnostic.ts";
import type { Language } from "../platform/language.ts";
import { word } from "../platform/wording.ts";

export function describe(diagnostic: Diagnostic, language: Language = "en"): string {
  return word(allWording, diagnostic, language);
}
