import { type IDBPDatabase, openDB } from "idb";
import { asideKey, toAside } from "./aside.ts";
import { applyEntry, type Entry, isEntry } from "./entry.ts";
import { STORE_NAME } from "./name.ts";

const RECORDS = "records";

/** Safari has been known never to answer a request to open a database. */
const OPEN_TIMEOUT_MS = 10_000;

let connection: Promise<IDBPDatabase> | undefined;

/** Every record from key `first` to key `last`. */
export function getRecords(first: string, last: string): Promise<Map<string, unknown>> {
  return withDatabase(async (database) => {
    const range = IDBKeyRange.bound(first, last);
    const { store, done } = database.transaction(RECORDS);
    const [keys, records] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
    return new Map(keys.map((key, index) => [String(key), records[index]]));
  });
}

/** Writes all the entries or none. A record that is not ours to read is first set aside. */
export function putEntries(entries: ReadonlyMap<string, Entry>): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(RECORDS, "readwrite");
    const put = async ([key, entry]: [string, Entry]): Promise<void> => {
      const stored: unknown = await store.get(key);
      if (stored !== undefined && !isEntry(stored)) {
        const value = toAside(key, stored);
        await store.put({ version: entry.version, stamp: entry.stamp, value }, asideKey(value));
      }
      const { version, stamp, value } = applyEntry(stored, entry);
      await store.put({ version, stamp, value }, key);
    };
    await Promise.all([done, ...[...entries].map(put)]);
  });
}

export function deleteRecords(keys: readonly string[]): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(RECORDS, "readwrite");
    await Promise.all([done, ...keys.map((key) => store.delete(key))]);
  });
}

/** Tries twice, because a connection can be lost while a phone sleeps. */
async function withDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  try {
    return await use(await (connection ??= connect()));
  } catch (failure) {
    disconnect();
    if (failure instanceof DOMException && failure.name === "TimeoutError") throw failure;
    return await use(await (connection ??= connect()));
  }
}

// No version is asked for, and a later release's upgrade is let through at once. So a tab of
// this release neither blocks the next one nor is locked out by it.
function connect(): Promise<IDBPDatabase> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new DOMException(STORE_NAME, "TimeoutError")), OPEN_TIMEOUT_MS);
    openDB(STORE_NAME, undefined, {
      upgrade: (database) => database.createObjectStore(RECORDS),
      blocking: (_current, _next, event) => {
        (event.target as IDBDatabase).close();
        connection = undefined;
      },
    }).then(resolve, reject);
  });
}

function disconnect(): void {
  connection?.then((database) => database.close(), () => {});
  connection = undefined;
}
