// Reads single words however they are typed: as text, a byte, a register or an address.

import { addressOf } from "../address.ts";

const LOOK_ALIKES = "АA ВB СC ЕE КK МM НH О0 O0 РP ТT ХX УY З3 ΠП −- –- —- ‐- ‑- ∣| ’' ′' ”\" “\"";
const PLAIN = new Map(LOOK_ALIKES.split(" ").map(([odd, plain]) => [odd, plain]));

/** One form for every way of typing a word: any case, either alphabet, any dash or arrow. */
export function fold(word: string): string {
  if (/^\d+$/.test(word)) return word;
  const upper = word.replaceAll("π", "PI").replace("ʸ", "^y").normalize("NFKC").toUpperCase();
  return [...upper].map((letter) => PLAIN.get(letter) ?? letter).join("")
    .replace(/\s|\\(?=\|)|\uFE0F|\uFE0E/g, "")
    .replace(/''(?!')/, '"')
    .replace(/<->|⟷|⇄|⇆/g, "↔")
    .replace(/->|⟶/g, "→")
    .replace(/<-|⟵/g, "←")
    .replace(/(?<=X)(?:!=|<>|#|\/=)(?=0)/, "≠")
    .replace(/>=|⩾|≧/, "≥");
}

/** The byte that two hex digits stand for. The letter O is not taken for a zero here. */
export function readByte(word: string): number | undefined {
  if (word.length !== 2 || /[oо]/i.test(word)) return undefined;
  const digits = fold(word).replaceAll("Д", "D");
  return /^[0-9A-F]{2}$/.test(digits) ? parseInt(digits, 16) : undefined;
}

/** A byte that may be written as the display draws it, as magazines do: `6-`, `4L`, `5Г`. */
export function readCode(word: string): number | undefined {
  return readByte(word.replace(/[-−–—]/g, "A").replaceAll("L", "B").replace(/г/gi, "D"));
}

/** The number of the register that one character names. */
export function readRegister(word: string): number | undefined {
  const name = fold(word).replace("Д", "D");
  return /^[0-9A-E]$/.test(name) ? parseInt(name, 16) : undefined;
}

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
