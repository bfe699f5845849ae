// A page that is closing does not wait for IndexedDB. So every write goes first, synchronously,
// to localStorage, and stays there until the database has it; another page finishes the job.
import { type Entry, isEntry } from "./entry.ts";
import { STORE_NAME, WebStorage } from "./web_storage.ts";

const journal = new WebStorage("localStorage", `${STORE_NAME}:journal:`);

/** How long the page that made a write is given to finish it. */
const GRACE_MS = 1000;

/** False if localStorage is full or forbidden. The database may still work. */
export function addToJournal(key: string, entry: Entry): boolean {
  return journal.set(key, JSON.stringify(entry));
}

/** Leaves a later write to the same key in place. */
export function dropFromJournal(key: string, upToStamp: number): void {
  const entry = journal.getJson(key);
  if (isEntry(entry) && entry.stamp <= upToStamp) journal.remove(key);
}

export function readJournal(): Map<string, Entry> {
  return new Map(
    journal.names().flatMap((key) => {
      const entry = journal.getJson(key);
      return isEntry(entry) ? [[key, entry]] : [];
    }),
  );
}

/** Calls back a little after another page last wrote to the journal, in case it has gone since. */
export function watchJournal(listener: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(journal.prefix)) return;
    clearTimeout(timer);
    timer = setTimeout(listener, GRACE_MS);
  });
}
