import type { Bilingual } from "../language.ts";

/** A bot or a calculator program that ships with the site. */
export interface BuiltIn {
  /** Its file's name without the ending. Saved progress refers to it, so it never changes. */
  id: string;
  name: Bilingual<string>;
  summary: Bilingual<string>;
  /** The same program, commented in each language. */
  text: Bilingual<string>;
}
