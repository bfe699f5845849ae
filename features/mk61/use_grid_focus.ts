import type { TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";

interface GridFocus {
  /** The one button that Tab reaches. */
  focused: number;
  /** For the element whose children are the buttons. */
  handlers: {
    onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void;
    onFocusIn(event: FocusEvent): void;
  };
}

/** Makes a CSS grid of buttons one tab stop, with arrow keys inside it. */
export function useGridFocus(): GridFocus {
  const [focused, setFocused] = useState(0);
  const buttonsOf = (event: Event): HTMLElement[] =>
    [...(event.currentTarget as HTMLElement).children] as HTMLElement[];
  const indexOf = (event: Event): number => buttonsOf(event).indexOf(event.target as HTMLElement);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const columns = getComputedStyle(event.currentTarget).gridTemplateColumns.split(" ").length;
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    buttonsOf(event)[indexOf(event) + move]?.focus();
  }

  return { focused, handlers: { onKeyDown, onFocusIn: (event) => setFocused(indexOf(event)) } };
}
