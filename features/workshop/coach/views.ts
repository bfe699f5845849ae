// What a game hands to the coach, on the page and in the command line.
import type { Finding } from "../../../engine/contest/coach/types.ts";
import type { Language } from "../../../platform/language.ts";

/** What a finding is about. */
export interface Reviewed {
  /** The bot's text. */
  text: string;
  rounds: number;
  lang: Language;
}

export interface CoachViews<Kind extends string = string> {
  /** One or two short sentences. A part in backquotes is code. */
  describe(finding: Finding<Kind>, about: Reviewed): string;
  /** The place in the manual that teaches the cure, such as `/manual/game/page#anchor`. */
  lesson(finding: Finding<Kind>): string;
}

/** The first row is the heading. */
export interface TextTable {
  rows: string[][];
  /** The others hold figures. */
  textColumns: number[];
}

/** For `poligon profile`. */
export interface ProfileViews<Profile = unknown> {
  coach: CoachViews;
  tables(profile: Profile, about: Reviewed): TextTable[];
}

/** More would be too much to mend at once. */
export const FINDINGS_SHOWN = 2;
