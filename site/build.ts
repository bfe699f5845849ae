// Builds the static site into `dist/`, or into the folder that OUT_DIR names.
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type BuildEnvironmentOptions, type Rolldown } from "vite";
import { siteConfig } from "../vite.config.ts";
import { siteAddress } from "./address.ts";
import { Bundle } from "./bundle.ts";
import { clientChunks } from "./chunks.ts";
import { addLinkPreview, BEFORE_PAINT, completeHead } from "./head.ts";
import { searchFiles } from "./search_index.ts";
import { buildServiceWorker, withRevision } from "./service_worker/build.ts";
import { webManifests } from "./web_manifest.ts";

type Renderer = typeof import("./render.tsx");

const { origin, basePath } = siteAddress(Deno.env.toObject());
const outDir = resolve(Deno.env.get("OUT_DIR") ?? "dist");
const config = { ...siteConfig(basePath), configFile: false, logLevel: "warn" } as const;

const bundle = await bundleClient();
const { pages, renderPage } = await bundleRenderer();
const rendered = pages.map((page) => ({ path: page.path, html: renderPage(page, basePath) }));
for (const { path, html } of rendered) {
  const page = completeHead(html, bundle, basePath, origin);
  const previewed = origin ? addLinkPreview(page, origin + basePath, path) : page;
  await emit(path === "/" ? "index.html" : `${path}.html`, withRevision(previewed));
}
for (const [name, text] of [...searchFiles(rendered), ...webManifests(basePath)]) {
  await emit(name, text);
}
await buildServiceWorker(outDir, basePath);
console.log(`Built ${pages.length} pages into ${outDir}`);

async function emit(name: string, text: string): Promise<void> {
  const file = join(outDir, name);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text);
}

async function bundleClient(): Promise<Bundle> {
  const islands = (await readdir("islands")).sort().map((file) => basename(file, ".tsx"));
  const bundle = async (
    options: BuildEnvironmentOptions,
  ): Promise<Rolldown.RolldownOutput["output"]> => {
    const built = await build({ ...config, build: { ...config.build, outDir, ...options } });
    return (built as Rolldown.RolldownOutput).output;
  };
  const client = await bundle({
    emptyOutDir: true,
    rolldownOptions: { input: "client.ts", output: clientChunks(islands) },
  });
  const beforePaint = await bundle({
    emptyOutDir: false,
    rolldownOptions: { input: BEFORE_PAINT, output: { format: "iife" } },
  });
  return new Bundle([...client, ...beforePaint]);
}

async function bundleRenderer(): Promise<Renderer> {
  const folder = await Deno.makeTempDir({ prefix: "poligon-" });
  try {
    await build({
      ...config,
      publicDir: false,
      ssr: { noExternal: true },
      build: {
        ssr: "site/render.tsx",
        outDir: folder,
        emptyOutDir: true,
        rolldownOptions: { output: { entryFileNames: "render.mjs", codeSplitting: false } },
      },
    });
    return await import(pathToFileURL(join(folder, "render.mjs")).href);
  } finally {
    await rm(folder, { recursive: true });
  }
}
