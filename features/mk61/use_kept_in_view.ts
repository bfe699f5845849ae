import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * For a positioned box that scrolls: shows its marked part whenever `dependency` changes.
 * `scrollIntoView` would move the page as well, away from the button being pressed.
 */
export function useKeptInView<Box extends HTMLElement>(
  selector: string,
  dependency: unknown,
): RefObject<Box> {
  const ref = useRef<Box>(null);
  useEffect(() => {
    const box = ref.current;
    const part = box?.querySelector<HTMLElement>(selector);
    if (!box || !part) return;
    const { offsetTop, offsetHeight } = part;
    const isShown = offsetTop >= box.scrollTop &&
      offsetTop + offsetHeight <= box.scrollTop + box.clientHeight;
    if (!isShown) box.scrollTop = offsetTop - offsetHeight;
  }, [dependency]);
  return ref;
}
