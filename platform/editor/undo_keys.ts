import { useEffect } from "preact/hooks";

interface Undoable {
  undo(): void;
  redo?(): void;
}

/** Ctrl or ⌘ with Z, Shift+Z or Y, unless a text editor has taken the key for its own history. */
export function undoByKey(event: KeyboardEvent, history: Undoable): void {
  const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!isChord || event.defaultPrevented || !["KeyZ", "KeyY"].includes(event.code)) return;
  if ((event.target as Element).matches("input[type=password]")) return;
  event.preventDefault();
  if (event.code === "KeyY" || event.shiftKey) history.redo?.();
  else history.undo();
}

/** The same keys anywhere on the page but in fields and dialogs, which have their own undo. */
export function usePageUndo(history: Undoable | null): void {
  useEffect(() => {
    if (!history) return;
    const onKeyDown = (event: KeyboardEvent): void => {
      const elsewhere = "dialog, textarea, input:not([type=radio], [type=range])";
      if (!(event.target as Element).closest(elsewhere)) undoByKey(event, history);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [history]);
}
