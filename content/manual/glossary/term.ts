import type { Bilingual } from "../../../platform/language.ts";

export interface TermWords {
  name: string;
  /** Every form that it takes in a sentence. It is matched as whole words, in any case. */
  forms: RegExp;
  /** One or two sentences that need no other page. */
  meaning: string;
}

export interface Term extends Bilingual<TermWords> {
  /** The page that first explains it, such as `autowar/field`. No earlier page may use it. */
  page: string;
  /** For the guide's terms: it means the same on the calculator's pages. */
  everyGame?: true;
}

/** A section's terms, by their anchors on the glossary's page. */
export type Terms = Record<string, Term>;
