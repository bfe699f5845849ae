import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type * as v from "valibot";
import { mergeProgress } from "./entry.ts";
import { HAS_STORE, read, reloadIfBlocked, storageProblem, watch, write } from "./store.ts";

/**
 * - `state`: where a page was left. Not in backups, and each tab goes its own way.
 * - `settings`: in backups, restored only where nothing is set. Follows other tabs.
 * - `progress`: in backups, restored by `mergeProgress`. Follows other tabs, and only ever grows.
 */
export type StorageArea = "state" | "settings" | "progress";

export interface StoredSignal<T> extends Signal<T> {
  /** Settles once the signal holds what was stored, or the database proves blocked. */
  readonly ready: Promise<void>;
  /** Settles only if the database was blocked, when what it held replaces the signal's value. */
  readonly late: Promise<T>;
  /** Counts the values that came from storage, such as another tab's, and not from this page. */
  readonly arrivals: ReadonlySignal<number>;
}

const signals = new Map<string, StoredSignal<unknown>>();

/** When the player last touched the page. */
let touchedAt = 0;
if (HAS_STORE) {
  for (const type of ["pointerdown", "keydown", "input"]) {
    addEventListener(type, () => touchedAt = Date.now(), { capture: true });
  }
}

/**
 * A signal that outlives the page. It starts as `initial`, which is all that prerendering sees,
 * and every JSON value assigned to it is saved at once. One key gives one signal. A key's schema
 * must accept whatever an earlier release stored under it.
 */
export function storedSignal<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
  area: StorageArea = "state",
): StoredSignal<T> {
  if (!HAS_STORE) {
    const late = new Promise<T>(() => {});
    return Object.assign(signal(initial), { ready: Promise.resolve(), late, arrivals: signal(0) });
  }
  const path = `${area}/${key}`;
  if (!signals.has(path)) signals.set(path, connect(path, schema, initial, area));
  return signals.get(path) as StoredSignal<T>;
}

/** For a signal that keeps more than its one record. */
interface Hooks<T> {
  /** In place of reading the record. */
  read(): Promise<T | undefined>;
  /** Called just before the signal takes what was read. */
  onLoad(value: T): void;
  onWrite(value: T): void;
}

export function connect<T>(
  path: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
  area: StorageArea,
  hooks?: Hooks<T>,
): StoredSignal<T> {
  const state = signal(initial);
  const arrivals = signal(0);
  let saved = initial;
  let changes = 0;
  /** When the signal was made, for as long as it has not seen what is stored. */
  let unseenBefore: number | undefined = Date.now();
  /** When the first read was given up on, for as long as no other has been answered. */
  let missedAt: number | undefined;
  let arriveLate: (value: T) => void;

  state.subscribe((value) => {
    if (value === saved) return;
    saved = value;
    // With no touch since, the change is the page's own, such as a fresh game in place of none.
    if (missedAt && touchedAt <= missedAt) return;
    changes++;
    write(path, value, area === "progress" ? { merges: true } : { unseenBefore });
    hooks?.onWrite(value);
  });

  async function load(): Promise<void> {
    const before = changes;
    const stored = await (hooks?.read() ?? read(path, schema));
    const isLate = missedAt !== undefined && changes === 0;
    const problem = storageProblem.peek();
    // What an earlier page left in the journal is the latest, so it is as good as an answer.
    const isSeen = problem === null || problem === "full" ||
      (stored !== undefined && changes === 0);
    if (isSeen) unseenBefore = missedAt = undefined;
    else if (unseenBefore && problem === "blocked") missedAt ??= Date.now();
    if (stored === undefined) return;
    if (changes === before && stored !== saved) arrivals.value++;
    if (area === "progress") state.value = saved = mergeProgress(stored, saved) as T;
    else if (changes === before) {
      hooks?.onLoad(stored);
      state.value = saved = stored;
    }
    if (isLate) arriveLate(stored);
  }

  const ready = load();
  if (area === "state") ready.then(() => reloadIfBlocked(load));
  else {
    watch((keys) => {
      if (keys === null || keys.includes(path)) load();
    });
  }
  return Object.assign(state, {
    ready,
    arrivals,
    late: new Promise<T>((resolve) => arriveLate = resolve),
  });
}
