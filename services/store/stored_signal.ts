import { type Signal, signal } from "@preact/signals";
import type * as v from "valibot";
import { mergeProgress } from "./merge.ts";
import { IN_BROWSER, read, storageProblem, watch, write } from "./store.ts";

/**
 * - `state`: where a page was left. Not in backups, and each tab goes its own way.
 * - `settings`: in backups, restored only where nothing is set. Follows other tabs.
 * - `progress`: in backups, restored by `mergeProgress`. Follows other tabs.
 */
export type Shelf = "state" | "settings" | "progress";

export interface StoredSignal<T> extends Signal<T> {
  /** Settles once the signal holds what was stored. It never rejects. */
  readonly ready: Promise<void>;
}

const signals = new Map<string, StoredSignal<unknown>>();

storageProblem.subscribe(async (problem) => {
  if (problem) (await import("../library/storage_warning.ts")).warnOfStorage(problem);
});

/**
 * A signal that outlives the page. It starts as `initial`, which is all that prerendering sees,
 * and every JSON value assigned to it is saved at once. One key gives one signal. A key's schema
 * must accept whatever an earlier release stored under it.
 */
export function storedSignal<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
  shelf: Shelf = "state",
): StoredSignal<T> {
  if (!IN_BROWSER) return Object.assign(signal(initial), { ready: Promise.resolve() });
  const path = `${shelf}/${key}`;
  if (!signals.has(path)) signals.set(path, connect(path, schema, initial, shelf));
  return signals.get(path) as StoredSignal<T>;
}

function connect<T>(
  path: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
  shelf: Shelf,
): StoredSignal<T> {
  const state = signal(initial);
  let saved = initial;
  let changes = 0;
  let hasSeenStored = false;

  state.subscribe((value) => {
    if (value === saved) return;
    saved = value;
    changes++;
    write(path, value, { merges: shelf === "progress" && !hasSeenStored });
  });

  async function load(): Promise<void> {
    const before = changes;
    const stored = await read(path, schema);
    hasSeenStored ||= storageProblem.peek() === null;
    if (stored === undefined) return;
    if (changes === before) state.value = saved = stored;
    else if (shelf === "progress") state.value = mergeProgress(saved, stored) as T;
  }

  if (shelf !== "state") {
    watch((keys) => {
      if (keys === null || keys.includes(path)) load();
    });
  }
  return Object.assign(state, { ready: load() });
}
