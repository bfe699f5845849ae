import type { Passport } from "./card.ts";

/** The start of the `about` line that an import adds. It is a name, so it needs no translation. */
export const GAMOS_MARK = "Gamos .SNK";

/** The passport's line that says it came from the Gamos game, if it did. */
export function gamosLine({ about }: Passport): string | undefined {
  return about.split("\n").find((line) => line.startsWith(GAMOS_MARK));
}

/** Snakes of the Gamos game were tuned for the `"best"` choice. */
export function suggestsBest(passport: Passport): boolean {
  return gamosLine(passport) !== undefined;
}

export function isLocked({ lock }: Passport): boolean {
  return lock !== "";
}

/** The colour as `#rrggbb`, or null if the passport has none in that form or as `#rgb`. */
export function hexColour({ colour }: Passport): string | null {
  if (!/^#([0-9a-f]{3}){1,2}$/i.test(colour)) return null;
  return (colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour).toLowerCase();
}
