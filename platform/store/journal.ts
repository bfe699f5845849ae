// A page that is closing does not wait for IndexedDB. So every write goes first, synchronously,
// to localStorage, and stays there until the database has it; the next page finishes the job.
import { type Entry, isEntry } from "./entry.ts";
import { STORE_NAME } from "./name.ts";

const PREFIX = `${STORE_NAME}:journal:`;

/** False if localStorage is full or forbidden. The database may still work. */
export function addToJournal(key: string, entry: Entry): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(entry));
    return true;
  } catch {
    return false;
  }
}

/** Leaves a later write to the same key in place. */
export function dropFromJournal(key: string, upToStamp: number): void {
  const entry = journalled(key);
  if (entry && entry.stamp <= upToStamp) localStorage.removeItem(PREFIX + key);
}

export function readJournal(): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const key of journalKeys()) {
    const entry = journalled(key);
    if (entry) entries.set(key, entry);
  }
  return entries;
}

function journalKeys(): string[] {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return names.map((name) => name.slice(PREFIX.length));
  } catch {
    return [];
  }
}

function journalled(key: string): Entry | undefined {
  try {
    const entry: unknown = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return isEntry(entry) ? entry : undefined;
  } catch {
    return undefined;
  }
}
