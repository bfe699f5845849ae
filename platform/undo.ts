// Undo and redo for editors that are not text fields: the history, and its keyboard shortcuts.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { shortcutKey } from "./ui/shortcuts.ts";

/** Edits in a row with the same gesture, such as one drag or typing one note, undo as one. */
export type Gesture = string | symbol;

/** The states before and after the present one. The caller holds the present state itself. */
export class UndoHistory<State> {
  /** The gesture of the latest edit. Unset it to make the next edit a step of its own. */
  gesture: Gesture | undefined;
  readonly #past = signal<State[]>([]);
  readonly #future = signal<State[]>([]);
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.#past.value.length > 0);
  readonly canRedo: ReadonlySignal<boolean> = computed(() => this.#future.value.length > 0);

  /** Past `depth` steps, the oldest are dropped. */
  constructor(readonly depth: number) {}

  /** Takes the state that an edit is about to replace. Nothing can be redone after it. */
  record(before: State, gesture?: Gesture): void {
    const continues = gesture !== undefined && gesture === this.gesture;
    const past = this.#past.peek();
    this.#set(continues ? past : [...past, before].slice(-this.depth), [], gesture);
  }

  /** The state to go back to, if there is one. Give `present` to be able to redo. */
  undo(present?: State): State | undefined {
    const [past, future] = [this.#past.peek(), this.#future.peek()];
    if (past.length === 0) return undefined;
    this.#set(past.slice(0, -1), present === undefined ? [] : [present, ...future]);
    return past.at(-1);
  }

  /** The state that the latest undo left, if there is one. */
  redo(present: State): State | undefined {
    const future = this.#future.peek();
    if (future.length === 0) return undefined;
    this.#set([...this.#past.peek(), present], future.slice(1));
    return future[0];
  }

  /** Makes a change in every state, so that neither undo nor redo takes it back. */
  rewrite(change: (state: State) => State): void {
    this.#set(this.#past.peek().map(change), this.#future.peek().map(change));
  }

  clear(): void {
    this.#set([], []);
  }

  #set(past: State[], future: State[], gesture?: Gesture): void {
    this.gesture = gesture;
    batch(() => {
      this.#past.value = past;
      this.#future.value = future;
    });
  }
}

interface Undoable {
  undo(): void;
  redo?(): void;
}

/** Ctrl or ⌘ with Z, Shift+Z or Y, unless a text editor has taken the key for its own history. */
export function undoByKey(event: KeyboardEvent, history: Undoable): void {
  const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
  const key = shortcutKey(event);
  if (!isChord || event.defaultPrevented || !["KeyZ", "KeyY"].includes(key)) return;
  // What is typed in a form, such as a password, is not in the history.
  if ((event.target as Element).matches("form input")) return;
  event.preventDefault();
  if (key === "KeyY" || event.shiftKey) history.redo?.();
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
