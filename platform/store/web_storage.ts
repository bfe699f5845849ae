// Small texts that are needed at once, without waiting for the database. All use of localStorage
// and sessionStorage goes through here.
import { isEmbedPage } from "../site.ts";

/** Sites on GitHub Pages share an origin, so every stored name starts with the base path. */
export const STORE_NAME = `poligon:${import.meta.env?.BASE_URL ?? "/"}`;

/** Never throws, though a browser may forbid storage or have no room. An embed has none. */
export class WebStorage {
  constructor(readonly area: "localStorage" | "sessionStorage", readonly prefix: string) {}

  get(name: string): string | undefined {
    return this.#use((storage) => storage.getItem(this.prefix + name)) ?? undefined;
  }

  /** False if it was not kept. */
  set(name: string, text: string): boolean {
    return this.#use((storage) => {
      storage.setItem(this.prefix + name, text);
      return true;
    }) ?? false;
  }

  remove(name: string): void {
    this.#use((storage) => storage.removeItem(this.prefix + name));
  }

  names(): string[] {
    const keys = this.#use(Object.keys) ?? [];
    return keys.filter((key) => key.startsWith(this.prefix)).map((key) =>
      key.slice(this.prefix.length)
    );
  }

  /** Undefined if there is none, or it is not JSON. */
  getJson(name: string): unknown {
    return this.#use(() => JSON.parse(this.get(name) ?? ""));
  }

  #use<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return isEmbedPage() ? undefined : use(globalThis[this.area]);
    } catch {
      return undefined;
    }
  }
}

/** Shared by all tabs: the theme, the language, and which one-off messages have been shown. */
export const preferences: WebStorage = new WebStorage("localStorage", `${STORE_NAME}:`);

/** Lasts as long as this tab. */
export const tabStorage: WebStorage = new WebStorage("sessionStorage", `${STORE_NAME}:`);
