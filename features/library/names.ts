export const MAX_NAME_LENGTH = 80;

/** One line of a length that lists can show. */
export function tidyName(name: string): string {
  return [...name.replace(/[\s\p{Cc}]+/gu, " ").trim()].slice(0, MAX_NAME_LENGTH).join("").trim();
}

/** Whether two names differ at most in the number that tells namesakes apart. */
export function isNamedAfter(name: string, wanted: string): boolean {
  return stemOf(name) === stemOf(wanted);
}

/** "Hunter" for "Hunter (2)". */
export function stemOf(name: string): string {
  return tidyName(name.replace(/ \(\d+\)$/, "")) || "?";
}
