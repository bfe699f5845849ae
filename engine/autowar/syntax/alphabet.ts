// The characters of the language, as pieces of regular expressions.

const LOOKALIKES = "АВСЕНКМОРТХУ";
const THEIR_LATIN = "ABCEHKMOPTXY";

export const CAPITAL = `[A-Z${LOOKALIKES}]`;
export const MINUS = "[-−–]";
/** The two combining marks let й and ё through in the decomposed form that macOS may save. */
export const LABEL = "[a-zа-яё_](?:[a-zа-яё_0-9]|\\u0306|\\u0308)*";

const WHOLE_LABEL = new RegExp(`^${LABEL}$`);
const LOOKALIKE = new RegExp(`[${LOOKALIKES}]`, "g");

export function isLabelName(text: string): boolean {
  return WHOLE_LABEL.test(text);
}

/** Swaps the Russian capitals that look like Latin ones for the Latin. */
export function latinise(text: string): string {
  return text.replace(LOOKALIKE, (letter) => THEIR_LATIN[LOOKALIKES.indexOf(letter)]);
}
