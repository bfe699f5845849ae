// The records in IndexedDB.
import { transact } from "./connection.ts";
import { applyEntry, type Entry, isEntry, quarantineKey, toQuarantined } from "./entry.ts";

/** Every record from key `first` to key `last`. */
export function getRecords(first: string, last: string): Promise<Map<string, unknown>> {
  return transact("readonly", async (store) => {
    const range = IDBKeyRange.bound(first, last);
    const [keys, records] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return new Map(keys.map((key, index) => [String(key), records[index]]));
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
