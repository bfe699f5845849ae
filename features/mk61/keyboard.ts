// The computer's keyboard as the calculator's keys.
import { useEffect, useRef } from "preact/hooks";
import type { KeyName } from "../../engine/mk61/keys.ts";
import { isSpokenFor, shortcutKey } from "../../platform/ui/shortcuts.ts";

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

/** The rest go by `shortcutKey`, as every shortcut does. */
const BY_CODE: Record<string, KeyName> = {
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
function keyOfEvent(
  { key, code }: Pick<KeyboardEvent, "key" | "code">,
): KeyName | undefined {
  if (/^\d$/.test(key)) return key as KeyName;
  // A French layout needs Shift for digits, and types letters on their keys without it.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] as KeyName | undefined;
  return BY_CHARACTER[key] ?? digit ?? BY_CODE[shortcutKey({ key, code })];
}

/** Sends the page's keystrokes to the calculator, unless something else has a use for them. */
export function usePhysicalKeys(onKey: ((key: KeyName) => void) | undefined): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = keyOfEvent(event);
      if (!latest.current || !key || isSpokenFor(event)) return;
      event.preventDefault();
      if (!event.repeat) latest.current(key);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
