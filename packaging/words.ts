// The package's `poligon/words`. The engine gives diagnostics as data, and knows no language.
import { allWording } from "../content/diagnostics/all.ts";
import { word } from "../content/diagnostics/wording.ts";
import type { Language } from "../content/language.ts";
import type { Diagnostic } from "../engine/diagnostic.ts";

export function describe(diagnostic: Diagnostic, language: Language = "en"): string {
  return word(allWording, diagnostic, language);
}
