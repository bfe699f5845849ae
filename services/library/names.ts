export const MAX_NAME_LENGTH = 80;

/** One line of a length that lists can show. */
export function tidyName(name: string): string {
  return [...name.replace(/[\s\p{Cc}]+/gu, " ").trim()].slice(0, MAX_NAME_LENGTH).join("").trim();
}

/** "Hunter", or if that is taken "Hunter (2)", "Hunter (3)" and so on. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const names = new Set(taken);
  let name = tidyName(wanted) || stemOf(wanted);
  for (let number = 2; names.has(name); number++) name = `${stemOf(wanted)} (${number})`;
  return name;
}

/** Whether `freeName` could have made one of these names from the other. */
export function isNamedAfter(name: string, wanted: string): boolean {
  return stemOf(name) === stemOf(wanted);
}

function stemOf(name: string): string {
  return tidyName(name.replace(/ \(\d+\)$/, "")) || "?";
}
