// Where a page was left. Each tab remembers its own, and a new tab takes the latest of any.
import * as v from "valibot";
import { HAS_STORE, read, write } from "./store.ts";
import { tabStorage } from "./web_storage.ts";

/** With `unseenBefore`, a record older than that time is quarantined rather than overwritten. */
export function rememberInTab(key: string, value: unknown, unseenBefore?: number): void {
  write(`state/${key}`, value, { unseenBefore });
  pinToTab(key, value);
}

/** For this tab alone. */
export function pinToTab(key: string, value: unknown): void {
  if (!HAS_STORE) return;
  // First, so that an older value cannot stay behind if the new one does not fit.
  tabStorage.remove(`state/${key}`);
  tabStorage.remove(`id/${key}`);
  tabStorage.set(`state/${key}`, JSON.stringify(value));
}

/** In place of a value that is too large to pin, the id of the record that has it. */
export function pinIdToTab(key: string, id: string): void {
  if (!HAS_STORE) return;
  tabStorage.remove(`state/${key}`);
  tabStorage.set(`id/${key}`, id);
}

export function idInTab(key: string): string | undefined {
  return HAS_STORE ? tabStorage.get(`id/${key}`) : undefined;
}

export async function recallInTab<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
): Promise<T | undefined> {
  const own = HAS_STORE ? v.safeParse(schema, tabStorage.getJson(`state/${key}`)) : undefined;
  return own?.success ? own.output : await read(`state/${key}`, schema);
}
