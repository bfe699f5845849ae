// JSON values by key. Writes never fail and reads always see them: what the database has not
// taken yet is held in memory and in the journal. Outside a browser, memory is all there is.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { ASIDE_PREFIX, asideKey, toAside } from "./aside.ts";
import { deleteRecords, getRecords, putEntries } from "./database.ts";
import { applyEntry, type Entry, ENTRY_VERSION, isEntry } from "./entry.ts";
import { STORE_NAME } from "./name.ts";
import { addToJournal, dropFromJournal, readJournal } from "./journal.ts";

export type StorageProblem = "full" | "unavailable";

/** Why the latest changes are not in the database, if they are not. */
export const storageProblem = signal<StorageProblem | null>(null);

export const IN_BROWSER = typeof document !== "undefined";

/** Told which keys another tab has changed, or null if any may have. */
type Watcher = (keys: readonly string[] | null) => void;

const unsaved = new Map<string, Entry>();
/** Entries of the user's own making that the journal could not take. */
const workInMemory = new WeakSet<Entry>();
const watchers = new Set<Watcher>();
const otherTabs = IN_BROWSER ? new BroadcastChannel(STORE_NAME) : undefined;
let latestStamp = 0;
let saving: Promise<void> | undefined;

if (otherTabs) {
  otherTabs.onmessage = ({ data }) => watchers.forEach((watcher) => watcher(data));
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) watchers.forEach((watcher) => watcher(null));
  });
  addEventListener("beforeunload", (event) => {
    if ([...unsaved.values()].some((entry) => workInMemory.has(entry))) event.preventDefault();
  });
  readJournal().forEach((entry, key) => unsaved.set(key, entry));
  save();
}

export function write(key: string, value: unknown, { merges = false } = {}): void {
  latestStamp = Math.max(Date.now(), latestStamp + 1);
  const written: Entry = { version: ENTRY_VERSION, stamp: latestStamp, value, merges };
  const entry = merges ? applyEntry(unsaved.get(key), written) : written;
  unsaved.set(key, entry);
  if (!IN_BROWSER) return;
  if (!addToJournal(key, entry) && /^(programs|progress)\//.test(key)) workInMemory.add(entry);
  save();
}

/** The value, or undefined if there is none or it had to be set aside. */
export async function read<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
): Promise<T | undefined> {
  return (await readRange(key, key, schema)).get(key);
}

/** Every readable value whose key has this prefix, by the rest of its key. */
export async function readAll<T>(
  prefix: string,
  schema: v.GenericSchema<unknown, T>,
): Promise<Map<string, T>> {
  const values = await readRange(prefix, `${prefix}\uFFFF`, schema);
  return new Map([...values].map(([key, value]) => [key.slice(prefix.length), value]));
}

export async function remove(keys: readonly string[]): Promise<void> {
  keys.forEach((key) => unsaved.delete(key));
  if (!IN_BROWSER) return;
  keys.forEach((key) => dropFromJournal(key, Infinity));
  await saving;
  await deleteRecords(keys).catch(report);
  otherTabs?.postMessage(keys);
  // There may now be room for what did not fit.
  save();
}

export function watch(watcher: Watcher): void {
  watchers.add(watcher);
}

async function readRange<T>(
  first: string,
  last: string,
  schema: v.GenericSchema<unknown, T>,
): Promise<Map<string, T>> {
  const stored = IN_BROWSER ? await getRecords(first, last).catch(report) : undefined;
  const values = new Map<string, T>();
  const take = (key: string, record: unknown): void => {
    if (isEntry(record)) latestStamp = Math.max(latestStamp, record.stamp);
    const checked = isEntry(record) ? v.safeParse(schema, record.value) : undefined;
    if (checked?.success) values.set(key, checked.output);
    else setAside(key, record);
  };
  stored?.forEach((record, key) => take(key, record));
  for (const [key, entry] of [...unsaved]) {
    if (key >= first && key <= last) take(key, applyEntry(stored?.get(key), entry));
  }
  return values;
}

/** The original stays too: it may be a later release's, which can read it. */
function setAside(key: string, record: unknown): void {
  if (key.startsWith(ASIDE_PREFIX)) return;
  const aside = toAside(key, record);
  write(asideKey(aside), aside);
}

function save(): void {
  if (saving || unsaved.size === 0) return;
  saving = Promise.resolve().then(saveBatch).then(() => {
    saving = undefined;
    storageProblem.value = null;
    save();
  }, (failure) => {
    saving = undefined;
    report(failure);
  });
}

async function saveBatch(): Promise<void> {
  const batch = new Map(unsaved);
  await putEntries(batch);
  for (const [key, entry] of batch) {
    if (unsaved.get(key) === entry) unsaved.delete(key);
    dropFromJournal(key, entry.stamp);
  }
  otherTabs?.postMessage([...batch.keys()]);
}

function report(failure: unknown): undefined {
  const isFull = failure instanceof DOMException && failure.name === "QuotaExceededError";
  storageProblem.value = isFull ? "full" : "unavailable";
}
