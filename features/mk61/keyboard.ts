import type { KeyName } from "../../engine/mk61/keys.ts";

/** Digits and signs go by what the layout types, since each layout has them somewhere else. */
const BY_CHARACTER: Record<string, KeyName> = {
  "+": "+",
  "=": "+",
  "-": "-",
  "*": "*",
  "/": "/",
  ":": "/",
  ".": ".",
  ",": ".",
};

/** The rest go by the key's place, so that they work under a Russian layout too. */
const BY_PLACE: Record<string, KeyName> = {
  KeyF: "F",
  KeyK: "K",
  ArrowRight: "FWD",
  ArrowLeft: "BACK",
  KeyO: "RTN",
  Space: "R/S",
  KeyR: "RCL",
  KeyS: "STO",
  KeyG: "GTO",
  KeyP: "GSB",
  KeyX: "XY",
  Enter: "ENT",
  NumpadEnter: "ENT",
  KeyN: "CHS",
  KeyV: "EE",
  Backspace: "CX",
  Delete: "CX",
  Period: ".",
  Comma: ".",
  NumpadDecimal: ".",
  KeyA: ".",
  KeyB: "CHS",
  KeyC: "EE",
  KeyD: "CX",
  KeyE: "ENT",
};

/** The calculator's key for a keystroke. A to E are the keys that carry those letters. */
export function keyOfEvent(
  { key, code }: Pick<KeyboardEvent, "key" | "code">,
): KeyName | undefined {
  if (/^\d$/.test(key)) return key as KeyName;
  // A French layout needs Shift for digits, and types letters on their keys without it.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] as KeyName | undefined;
  return BY_CHARACTER[key] ?? digit ?? BY_PLACE[code];
}
