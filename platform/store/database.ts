// The records in IndexedDB.
import { transact } from "./connection.ts";
import { applyEntry, type Entry, isEntry, quarantineKey, toQuarantined } from "./entry.ts";

/** Each page arrives in a task of its own, so that a large library does not freeze the page. */
const PAGE_SIZE = 250;

/** What `open` makes of every record from key `first` to key `last`. */
export function getRecords<T>(
  first: string,
  last: string,
  open: (record: unknown) => T,
): Promise<Map<string, T>> {
  return transact("readonly", async (store) => {
    const found = new Map<string, T>();
    for (let range = IDBKeyRange.bound(first, last);;) {
      const [keys, records] = await Promise.all([
        store.getAllKeys(range, PAGE_SIZE),
        store.getAll(range, PAGE_SIZE),
      ]);
      keys.forEach((key, index) => found.set(String(key), open(records[index])));
      if (keys.length < PAGE_SIZE || keys.at(-1) === last) return found;
      range = IDBKeyRange.bound(keys.at(-1), last, true);
    }
  });
}

/** Writes all the entries or none. A record that the writer could not read is first set aside. */
export async function putEntries(entries: ReadonlyMap<string, Entry>): Promise<void> {
  await transact("readwrite", (store) => {
    const put = async ([key, entry]: [string, Entry]): Promise<void> => {
      const stored: unknown = await store.get(key);
      if (stored !== undefined && isLostUnder(stored, entry)) {
        const value = toQuarantined(key, stored);
        await store.put(
          { version: entry.version, stamp: entry.stamp, value },
          quarantineKey(value),
        );
      }
      const { version, stamp, value } = applyEntry(stored, entry);
      await store.put({ version, stamp, value }, key);
    };
    return Promise.all([...entries].map(put));
  });
}

export async function deleteRecords(keys: readonly string[]): Promise<void> {
  await transact("readwrite", (store) => Promise.all(keys.map((key) => store.delete(key))));
}

function isLostUnder(stored: unknown, { unseenBefore = 0 }: Entry): boolean {
  return !isEntry(stored) || (stored.stamp < unseenBefore && stored.value !== null);
}
