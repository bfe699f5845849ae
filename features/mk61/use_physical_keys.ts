import { useEffect, useRef } from "preact/hooks";
import type { KeyName } from "../../engine/mk61/keys.ts";
import { isSpokenFor } from "../../platform/ui/shortcuts.ts";
import { keyOfEvent } from "./keyboard.ts";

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
