import { STORE_NAME } from "./web_storage.ts";

// What every page needs as it starts, and so cannot wait for IndexedDB.
type Preference = "theme" | "language" | "ready-offline" | "ios-welcome";

function keyOf(preference: Preference): string {
  return `${STORE_NAME}:${preference}`;
}

export function readPreference(preference: Preference): string | undefined {
  try {
    return localStorage.getItem(keyOf(preference)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writePreference(preference: Preference, value: string): void {
  try {
    localStorage.setItem(keyOf(preference), value);
  } catch {
    // Without storage the choice lasts until the page is left.
  }
}
