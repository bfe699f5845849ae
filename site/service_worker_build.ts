import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { build } from "vite";
import type { PrecacheEntry } from "workbox-precaching";

/** Runs last in a build, when every other file is in `outDir`, and precaches them all. */
export async function buildServiceWorker(outDir: string, basePath: string): Promise<void> {
  const manifest = await Promise.all(
    (await filesIn(outDir)).map((file) => precacheEntry(outDir, file, basePath)),
  );
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { "self.__WB_MANIFEST": JSON.stringify(manifest) },
    build: {
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        input: "services/offline/service_worker.ts",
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
    .sort();
}

async function precacheEntry(
  outDir: string,
  file: string,
  basePath: string,
): Promise<PrecacheEntry> {
  const url = `${basePath}/${file}`;
  if (file.startsWith("assets/")) return { url, revision: null };
  const hash = createHash("sha256").update(await readFile(join(outDir, file)));
  return { url, revision: hash.digest("hex").slice(0, 16) };
}
