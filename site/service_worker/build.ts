import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, posix, relative, sep } from "node:path";
import { build } from "vite";
import type { PrecacheEntry } from "workbox-precaching";
import { SCRIPT_TARGETS } from "../../vite.config.ts";
import { appendToHead } from "../head.ts";
import { PICTURES_FOLDER } from "../pictures.ts";
import { PAGE_BUNDLE, REVISION_LENGTH, REVISION_TAG, revisionTag } from "./files.ts";

/** Writes a page's hash into the page. */
export function withRevision(html: string): string {
  return appendToHead(html, revisionTag(revisionOf(html)));
}

/** Runs last in a build, when every other file is in `outDir`, and precaches them all. */
export async function buildServiceWorker(outDir: string, basePath: string): Promise<void> {
  const files = await filesIn(outDir);
  await writePageBundles(outDir, files.filter((file) => file.endsWith(".html")));
  const manifest = await Promise.all(files.map((file) => precacheEntry(outDir, file, basePath)));
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { "self.__WB_MANIFEST": JSON.stringify(manifest) },
    build: {
      target: SCRIPT_TARGETS,
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        input: "site/service_worker/main.ts",
        output: { format: "iife", entryFileNames: "sw.js" },
      },
    },
  });
}

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    // Hosts do not serve hidden files, and one missing file would fail the whole installation.
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((file) => !file.startsWith(`${PICTURES_FOLDER}/`) && !file.endsWith(PAGE_BUNDLE))
    .sort();
}

async function writePageBundles(outDir: string, files: string[]): Promise<void> {
  for (const [folder, pages] of Map.groupBy(files, posix.dirname)) {
    const texts = await Promise.all(
      pages.map(async (file) => [posix.basename(file), await readFile(join(outDir, file), "utf8")]),
    );
    await writeFile(join(outDir, folder, PAGE_BUNDLE), JSON.stringify(Object.fromEntries(texts)));
  }
}

async function precacheEntry(
  outDir: string,
  file: string,
  basePath: string,
): Promise<PrecacheEntry> {
  const url = `${basePath}/${file}`;
  const bytes = await readFile(join(outDir, file));
  if (file.endsWith(".html")) {
    return { url, revision: String(bytes).match(REVISION_TAG)![1] };
  }
  const integrity = `sha256-${createHash("sha256").update(bytes).digest("base64")}`;
  return { url, integrity, revision: file.startsWith("assets/") ? null : revisionOf(bytes) };
}

function revisionOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, REVISION_LENGTH);
}
