// JSON values by key. Writes never fail and reads always see them: what the database has not
// taken yet is held in memory and in the journal. No read waits for a blocked database. Outside a
// browser, memory is all there is.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { isEmbedPage } from "../site.ts";
import { isBlocked, releaseWhenFrozen, untilBlocked } from "./connection.ts";
import { deleteRecords, getRecords, putEntries } from "./database.ts";
import {
  applyEntry,
  type Entry,
  ENTRY_VERSION,
  isEntry,
  QUARANTINE_PREFIX,
  quarantineKey,
  toQuarantined,
} from "./entry.ts";
import { addToJournal, dropFromJournal, readJournal, watchJournal } from "./journal.ts";
import { STORE_NAME } from "./web_storage.ts";

export type StorageProblem = "full" | "unavailable" | "blocked";

const latestFailure = signal<StorageProblem | null>(null);

/** Why the latest changes are not in the database, if they are not. */
export const storageProblem: ReadonlySignal<StorageProblem | null> = computed(() =>
  isBlocked.value ? "blocked" : latestFailure.value
);

/** Neither prerendering nor an embed stores anything, whichever modules it happens to load. */
export const HAS_STORE = typeof document !== "undefined" && !isEmbedPage();

/** Told which keys another tab has changed, or null if any may differ from what was read. */
type Watcher = (keys: readonly string[] | null) => void;

const unsaved = new Map<string, Entry>();
/** Entries of the user's own making that the journal could not take. */
const workInMemory = new WeakSet<Entry>();
/** Keys whose deletion is waiting its turn. A new write calls it off. */
const removing = new Set<string>();
const watchers = new Set<Watcher>();
let otherTabs: BroadcastChannel | undefined;
let latestStamp = 0;
let saving: Promise<void> | undefined;

if (HAS_STORE) {
  listenToOtherTabs();
  releaseWhenFrozen();
  // An event, so that the script of every page can hear it without loading the store.
  storageProblem.subscribe((problem) => problem && dispatchEvent(new Event("storageproblem")));
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) return;
    // Chrome throws away a page that is kept for Back as soon as a message reaches it.
    otherTabs?.close();
    otherTabs = undefined;
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    listenToOtherTabs();
    // The page that was just left may have got no further than the journal.
    replayJournal();
    notify(null);
  });
  isBlocked.subscribe((blocked) => {
    if (!blocked) notify(null);
  });
  addEventListener("beforeunload", (event) => {
    if ([...unsaved.values()].some((entry) => workInMemory.has(entry))) event.preventDefault();
  });
  watchJournal(replayJournal);
  replayJournal();
}

interface WriteOptions extends Pick<Entry, "merges" | "unseenBefore"> {
  /** For a large copy of what the journal already has under another key. */
  skipsJournal?: boolean;
}

export function write(
  key: string,
  value: unknown,
  { skipsJournal, ...options }: WriteOptions = {},
): void {
  latestStamp = Math.max(Date.now(), latestStamp + 1);
  const entry = hold(key, { version: ENTRY_VERSION, stamp: latestStamp, value, ...options });
  if (!HAS_STORE) return;
  const isJournaled = !skipsJournal && addToJournal(key, entry);
  if (!isJournaled && /^(programs|progress)\//.test(key)) workInMemory.add(entry);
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
  if (!HAS_STORE) return;
  keys.forEach((key) => dropFromJournal(key, Infinity));
  keys.forEach((key) => removing.add(key));
  await saving;
  await deleteRecords(keys.filter((key) => removing.delete(key))).catch(report);
  otherTabs?.postMessage(keys);
  // There may now be room for what did not fit.
  save();
}

const BACKLOG = 200;

/**
 * Settles when few writes are left waiting for the database, or it has failed or proved blocked.
 * Whoever writes thousands waits for it now and then, to keep the transactions and the journal small.
 */
export async function whenReadyForWrites(): Promise<void> {
  while (saving && unsaved.size > BACKLOG && !isBlocked.peek()) await unlessBlocked(saving);
}

export function watch(watcher: Watcher): void {
  watchers.add(watcher);
}

let persistence: Promise<boolean> | undefined;

/** Asks the browser, once a page, never to clear our storage by itself. True if it agrees. */
export function askToPersist(): Promise<boolean> {
  if (!HAS_STORE || !navigator.storage?.persist) return Promise.resolve(false);
  return persistence ??= navigator.storage.persist().catch(() => false);
}

/** For what was loaded while the database was blocked: runs `load` again once it answers. */
export async function reloadIfBlocked(load: () => Promise<void>): Promise<void> {
  while (isBlocked.peek()) {
    await untilBlocked(false);
    await load();
  }
}

function listenToOtherTabs(): void {
  otherTabs = new BroadcastChannel(STORE_NAME);
  otherTabs.onmessage = ({ data }) => notify(data);
}

/** Queues a write for the database, in place of any earlier one to its key that still waits. */
function hold(key: string, written: Entry): Entry {
  const earlier = unsaved.get(key);
  const entry = written.merges
    ? applyEntry(earlier, written)
    : { ...written, unseenBefore: written.unseenBefore ?? earlier?.unseenBefore };
  unsaved.set(key, entry);
  removing.delete(key);
  return entry;
}

/** Takes on the writes that other pages have left unfinished. */
function replayJournal(): void {
  const left = [...readJournal()]
    .filter(([key, { stamp }]) => stamp > (unsaved.get(key)?.stamp ?? -Infinity));
  for (const [key, entry] of left) hold(key, entry);
  if (left.length > 0) notify(left.map(([key]) => key));
  save();
}

function notify(keys: readonly string[] | null): void {
  watchers.forEach((watcher) => watcher(keys));
}

/** Undefined if the database fails or is blocked. */
function readDatabase<T>(
  first: string,
  last: string,
  open: (record: unknown) => T,
): Promise<Map<string, T> | void> | void {
  if (HAS_STORE && !isBlocked.peek()) {
    return unlessBlocked(getRecords(first, last, open).catch(report));
  }
}

function unlessBlocked<T>(request: Promise<T>): Promise<T | void> {
  const answered = new AbortController();
  return Promise.race([request, untilBlocked(true, answered.signal)])
    .finally(() => answered.abort());
}

async function readRange<T>(
  first: string,
  last: string,
  schema: v.GenericSchema<unknown, T>,
): Promise<Map<string, T>> {
  type Opened = { record: unknown; checked?: v.SafeParseResult<typeof schema> };
  const open = (record: unknown): Opened => {
    if (!isEntry(record)) return { record };
    latestStamp = Math.max(latestStamp, record.stamp);
    return { record, checked: v.safeParse(schema, record.value) };
  };
  const stored = await readDatabase(first, last, open) ?? undefined;
  const values = new Map<string, T>();
  const take = ({ record, checked }: Opened, key: string): void => {
    if (checked?.success) values.set(key, checked.output);
    else quarantine(key, record);
  };
  stored?.forEach(take);
  for (const [key, entry] of [...unsaved]) {
    if (key >= first && key <= last) take(open(applyEntry(stored?.get(key)?.record, entry)), key);
  }
  return values;
}

/** The original stays too: it may be a later release's, which can read it. */
function quarantine(key: string, record: unknown): void {
  if (key.startsWith(QUARANTINE_PREFIX)) return;
  const copy = toQuarantined(key, record);
  write(quarantineKey(copy), copy);
}

function save(): void {
  if (saving || unsaved.size === 0) return;
  saving = Promise.resolve().then(saveBatch).then(() => {
    saving = undefined;
    latestFailure.value = null;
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
  latestFailure.value = isFull ? "full" : "unavailable";
}
