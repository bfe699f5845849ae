import { useEffect, useRef } from "preact/hooks";
import { openMenuButton } from "./menu.ts";

/** Keyed by `shortcutKey`, with `Shift+` in front where it is held. */
type Shortcuts = Record<string, () => void>;

const KEYS_OF_CONTROLS = /^(Space|Enter|Arrow.*|Home|End)$/;

/** Dvorak and AZERTY have these on letter keys, and letters in their usual places. */
const MOVED_SIGNS: Record<string, string> = {
  ",": "Comma",
  "<": "Comma",
  ".": "Period",
  ">": "Period",
};

/**
 * The key that a press stands for, named as in `event.code`. A Latin letter is the letter typed.
 * Letters of other alphabets go by their position, and so do signs, which many layouts lack.
 */
export function shortcutKey({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (key === "?") return "Slash";
  const isOfLatinLayout = /^(Dead|[\p{Script=Latin}\p{P}\p{S}])$/u.test(key);
  return /^Key/.test(code) && isOfLatinLayout ? MOVED_SIGNS[key] ?? "" : code;
}

/** Page-wide keys. They yield to typing, to dialogs and to whatever the focused control uses. */
export function useShortcuts(shortcuts: Shortcuts): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = latest.current[(event.shiftKey ? "Shift+" : "") + shortcutKey(event)];
      if (!action || isSpokenFor(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

/** Whether a key press belongs to a field, a dialog or menu, the focused control or the browser. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (openMenuButton()) return true;
  const target = event.composedPath()[0];
  if (!(target instanceof HTMLElement)) return false;
  const typing = "textarea, select, input:not([type=range], [type=checkbox], [type=radio])";
  if (target.isContentEditable || target.matches(typing) || target.closest("dialog")) return true;
  if (target.matches("input")) return KEYS_OF_CONTROLS.test(event.code);
  // A tab is chosen as it takes the focus, so it has no use for Space.
  return target.matches("button:not([role=tab]), a, summary") &&
    ["Space", "Enter"].includes(event.code);
}
