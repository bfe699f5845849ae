import type { Diagnostic, Values } from "../engine/diagnostic.ts";
import type { Bilingual, Language } from "./language.ts";

/** For each diagnostic code, its sentence in both languages. */
export type Wording = Record<string, Bilingual<(values: Values) => string>>;

/** A diagnostic in words, followed by its cause if it has one. */
export function word(wording: Wording, diagnostic: Diagnostic, language: Language): string {
  const { code, values, cause } = diagnostic;
  const sentence = wording[code]?.[language](values) ?? code;
  return cause ? `${sentence} ${word(wording, cause, language)}` : sentence;
}
