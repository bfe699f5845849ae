// Fills the cache with a release, and downloads only what cannot be made from what is there.
// Whatever is made must have the hash that the build recorded, or it is downloaded after all.
import type { PrecacheController, PrecacheEntry } from "workbox-precaching";
import { groupBy } from "../../engine/group_by.ts";
import { searchFiles } from "../search_index.ts";
import { PAGE_BUNDLE, REVISION_LENGTH, REVISION_TAG, revisionTag } from "./files.ts";

/** Workbox fetches one file at a time. A browser has six connections, and the page needs some. */
const PARALLEL_DOWNLOADS = 4;

/** The name of a script or style sheet in `assets/`, and what remains of it without its hash. */
const HASHED_NAME = /\/([\w.-]{1,80})-[\w-]{8}\.(js|css)\b/g;
const unhashed = (url: string): string => url.replace(HASHED_NAME, "/$1.$2");

const isPage = ({ url }: PrecacheEntry): boolean => url.endsWith(".html");
const isSearchFile = ({ url }: PrecacheEntry): boolean => url.endsWith("/search.json");

export class Installation {
  constructor(
    private readonly manifest: PrecacheEntry[],
    private readonly cache: Cache,
    private readonly precache: PrecacheController,
    private readonly download: (entry: PrecacheEntry) => Promise<unknown>,
  ) {}

  async run(root: string): Promise<void> {
    await this.#carryOver();
    await this.#unpackBundles();
    await this.#downloadMissing((entry) => !isSearchFile(entry));
    await this.#makeSearchFiles(root);
    await this.#downloadMissing(isSearchFile);
  }

  /**
   * A changed script gets a new name, which changes whatever imports it, and so on up to every
   * page. Such a file is its last version with the new names put in.
   */
  async #carryOver(): Promise<void> {
    const names = this.manifest.flatMap(({ url }) => url.match(HASHED_NAME) ?? []);
    const newNames = new Map(names.map((name) => [unhashed(name), name]));
    const lastVersions = new Map(
      (await this.cache.keys()).map((key) => [unhashed(new URL(key.url).pathname), key]),
    );
    for (const entry of await this.#missing()) {
      const key = lastVersions.get(unhashed(entry.url));
      const last = key && await this.cache.match(key);
      if (!last) continue;
      const text = (await last.text())
        .replace(HASHED_NAME, (name) => newNames.get(unhashed(name)) ?? name)
        .replace(REVISION_TAG, (tag) => isPage(entry) ? revisionTag(entry.revision!) : tag);
      await this.#keepIfRight(entry, text, last.headers.get("Content-Type")!);
    }
  }

  async #unpackBundles(): Promise<void> {
    const missing = new Set(await this.#missing());
    const folderOf = ({ url }: PrecacheEntry): string => url.slice(0, url.lastIndexOf("/") + 1);
    for (const [folder, all] of groupBy(this.manifest.filter(isPage), folderOf)) {
      const wanted = all.filter((page) => missing.has(page));
      if (wanted.length <= all.length / 2) continue;
      const bundle: Record<string, string> = await fetch(folder + PAGE_BUNDLE, { cache: "reload" })
        .then((response) => response.json()).catch(() => ({}));
      for (const page of wanted) {
        const html = bundle[page.url.slice(folder.length)] ?? "";
        await this.#keepIfRight(page, html, "text/html; charset=utf-8");
      }
    }
  }

  /** They repeat the whole manual, and change with any page of it. */
  async #makeSearchFiles(root: string): Promise<void> {
    for (const entry of (await this.#missing()).filter(isSearchFile)) {
      const manual = entry.url.replace("search.json", "manual");
      const pages = await Promise.all(
        this.manifest.filter((page) => isPage(page) && page.url.startsWith(manual)).map(
          async ({ url }) => ({
            path: url.slice(root.length - "/".length, -".html".length),
            html: await (await this.precache.matchPrecache(url))!.text(),
          }),
        ),
      );
      const [text = ""] = searchFiles(pages).values();
      await this.#keepIfRight(entry, text, "application/json");
    }
  }

  async #downloadMissing(isWanted: (entry: PrecacheEntry) => boolean): Promise<void> {
    const queue = (await this.#missing()).filter(isWanted);
    await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, async () => {
      while (queue.length > 0) await this.download(queue.shift()!);
    }));
  }

  async #missing(): Promise<PrecacheEntry[]> {
    const cached = new Set((await this.cache.keys()).map(({ url }) => url));
    return this.manifest.filter(({ url }) => !cached.has(this.precache.getCacheKeyForURL(url)!));
  }

  async #keepIfRight(entry: PrecacheEntry, text: string, type: string): Promise<void> {
    if (!await hasHashOf(entry, text)) return;
    const response = new Response(text, { headers: { "Content-Type": type } });
    await this.cache.put(this.precache.getCacheKeyForURL(entry.url)!, response);
  }
}

async function hasHashOf({ integrity, revision }: PrecacheEntry, text: string): Promise<boolean> {
  const hashed = new TextEncoder().encode(integrity ? text : text.replace(REVISION_TAG, ""));
  const hash = [...new Uint8Array(await crypto.subtle.digest("SHA-256", hashed))];
  if (integrity) return integrity === `sha256-${btoa(String.fromCharCode(...hash))}`;
  const hex = hash.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return revision === hex.slice(0, REVISION_LENGTH);
}
