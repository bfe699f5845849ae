// Where a page was left. Each tab remembers its own, and a new tab takes the latest of any.
import * as v from "valibot";
import { STORE_NAME } from "./name.ts";
import { IN_BROWSER, read, write } from "./store.ts";
import { withTabStorage } from "./tab_storage.ts";

export function rememberInTab(key: string, value: unknown): void {
  write(`state/${key}`, value);
  pinToTab(key, value);
}

/** For this tab alone. */
export function pinToTab(key: string, value: unknown): void {
  if (!IN_BROWSER) return;
  withTabStorage((storage) => {
    // First, so that an older value cannot stay behind if the new one does not fit.
    storage.removeItem(nameOf(key));
    storage.setItem(nameOf(key), JSON.stringify(value));
  });
}

export async function recallInTab<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
): Promise<T | undefined> {
  if (!IN_BROWSER) return undefined;
  const own = withTabStorage((storage) =>
    v.parse(schema, JSON.parse(storage.getItem(nameOf(key)) ?? ""))
  );
  return own === undefined ? await read(`state/${key}`, schema) : own;
}

function nameOf(key: string): string {
  return `${STORE_NAME}:state/${key}`;
}
