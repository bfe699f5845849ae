// The computer's keyboard as the calculator's keys.
import { useEffect, useRef } from "preact/hooks";
import type { KeyName } from "../../engine/mk61/keys.ts";
import { openMenuButton } from "../../platform/ui/menu.ts";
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

/** Controls that keep the focus after a click, though nothing is typed into them. */
const CLICKABLE = "button, a, summary, select, [type=radio], [type=checkbox]";

/** The focused element, unless the key is for a dialog, a menu or the browser, or has been used. */
function focusOnPage(event: KeyboardEvent): HTMLElement | undefined {
  const { target, defaultPrevented, ctrlKey, metaKey, altKey } = event;
  if (defaultPrevented || ctrlKey || metaKey || altKey || openMenuButton()) return;
  if (target === document.activeElement && !(target as HTMLElement).closest("dialog")) {
    return target as HTMLElement;
  }
}

/**
 * Sends the page's keystrokes to the calculator, unless something else has a use for them. A control
 * has a use for Space and Enter only if the keyboard reached it, and Esc takes the focus off it.
 */
export function usePhysicalKeys(onKey: ((key: KeyName) => void) | undefined): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useEffect(() => {
    // `:focus-visible` cannot tell: a browser may turn it on at the first key after a click.
    let isFocusByPointer = false;
    const onPointerDown = (): void => void (isFocusByPointer = true);
    const onKeyDown = (event: KeyboardEvent): void => {
      const [key, focus, target] = [keyOfEvent(event), focusOnPage(event), event.target as Element];
      const isArrow = event.key.startsWith("Arrow");
      const movesFocus = event.code === "Tab" || (isArrow && isSpokenFor(event));
      if (movesFocus && !target.closest("dialog")) isFocusByPointer = false;
      if (!latest.current) return;
      if (event.key === "Escape") focus?.blur();
      const wasClicked = isFocusByPointer && focus?.matches(CLICKABLE);
      if (!key || (isSpokenFor(event) && !wasClicked)) return;
      // Some browsers click a focused button when Space comes up, whatever was prevented.
      if (wasClicked) focus!.blur();
      event.preventDefault();
      if (!event.repeat) latest.current(key);
    };
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("pointerdown", onPointerDown, { capture: true, signal });
    // On the document, so that it comes before the page's shortcuts, which take Esc too.
    document.addEventListener("keydown", onKeyDown, { signal });
    return () => listening.abort();
  }, []);
}
