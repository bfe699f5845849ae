// Work in progress that any tab may carry on, such as a training or a game. Every state of it is
// also kept in a `ReplacedWork` list under its checksum, and takes the state before it off that
// list. So tabs that go different ways each leave their latest, and no write can undo another.
import type * as v from "valibot";
import { type ReplacedWork, replacedWork } from "./replaced_work.ts";
import { connect, type StoredSignal } from "./stored_signal.ts";
import { idInTab, pinIdToTab, pinToTab, recallInTab } from "./tab_state.ts";

/** Assigning a value carries the same work on. */
export interface StoredWork<T> extends StoredSignal<T> {
  /** The present work, what it replaced, and what other tabs and backups have left. */
  readonly kept: ReplacedWork<T>;
  /** Opens other work, and leaves a way back to the present one. */
  replace(next: T): void;
}

export interface WorkOptions<T> {
  /** False for a value that nobody would want back, such as a game that has not begun. */
  isWork(value: T): boolean;
  /** With `settings`, the work is in backups. */
  area?: "state" | "settings";
  /**
   * Web storage takes tens of milliseconds over a megabyte. So large work goes there once, as the
   * journal's latest state, and the tab notes only its id in the list.
   */
  isLarge?(value: T): boolean;
  /** Waited for between reading the work and showing it. */
  prepare?(value: T): Promise<void>;
}

/**
 * A tab opens its own work again, and a new tab the latest of any. A tab's own arrives almost at
 * once, so if it shapes the markup, call this while rendering: hydration expects `initial`.
 */
export function storedWork<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  initial: NoInfer<T>,
  { isWork, area = "state", isLarge, prepare }: WorkOptions<NoInfer<T>>,
): StoredWork<T> {
  const kept = replacedWork(key, schema, area);
  /** The id of the kept state that the next change supersedes. */
  let presentId: string | undefined;

  function keep(value: T, superseded?: string): void {
    const skipsJournal = isLarge?.(value);
    presentId = isWork(value) ? kept.keep(value, superseded, skipsJournal) : undefined;
    if (superseded && !presentId) kept.dropId(superseded);
    if (skipsJournal && presentId) pinIdToTab(key, presentId);
    else pinToTab(key, value);
  }

  async function recall(): Promise<T | undefined> {
    const id = idInTab(key);
    const value = (id === undefined ? undefined : await kept.read(id)) ??
      await recallInTab(key, schema);
    if (prepare && value !== undefined) await prepare(value);
    return value;
  }

  const stored = connect(`state/${key}`, schema, initial, "state", {
    read: recall,
    onLoad: (value) => keep(value),
    onWrite: (value) => keep(value, presentId),
  });

  function replace(next: T): void {
    if (next === stored.peek()) return;
    // Again, since another tab may have taken it off the list. Even large work goes to the journal
    // here, because `next` is about to take the place of its other copy.
    if (isWork(stored.peek())) kept.keep(stored.peek());
    presentId = undefined;
    stored.value = next;
  }

  return Object.assign(stored, { kept, replace });
}
