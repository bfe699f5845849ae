import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** If a render removes or disables the focused control inside, `fallback` gets the focus. */
export function useKeptFocus(fallback: string): RefObject<HTMLDivElement> {
  const root = useRef<HTMLDivElement>(null);
  const hadFocus = root.current?.matches(":focus-within");
  useEffect(() => {
    const focused = document.activeElement;
    if (!hadFocus || (focused !== document.body && !focused?.matches(":disabled"))) return;
    root.current!.querySelector<HTMLElement>(fallback)?.focus({ preventScroll: true });
  });
  return root;
}
