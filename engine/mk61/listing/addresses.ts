import { addressOf } from "../address.ts";
import { fold, readByte } from "./fold.ts";

/** The byte after a jump. The display shows A as a minus, and its key is the point. */
export function readJumpAddress(word: string): number | undefined {
  const text = fold(word);
  if (/^1[0-5]\d$/.test(text)) return addressOf(Number(text));
  // An L is not taken for a B, or a misspelt label L1 would pass for an address.
  return readByte(text.replace(/^[-.,](?=.$)|(?<=^.)-$/, "A").replaceAll("Г", "D"));
}

/** The step that an address column names: `07`, `007`, `100`, `A0`, `-0` or `.0`. */
export function readStepNumber(word: string): number | undefined {
  const text = fold(word).replace(/^[A.-](?=\d$)/, "10");
  return /^\d{1,3}$/.test(text) ? Number(text) : undefined;
}
