import { useEffect, useRef } from "preact/hooks";
import type { KeyName } from "../../engine/mk61/keys.ts";
import { keyOfEvent } from "../../services/mk61/keyboard.ts";
import { isSpokenFor } from "../ui/shortcuts.ts";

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
