// Builds what the npm package holds into `out/`. npm runs it for `pack` and for a git install.
import { rm } from "node:fs/promises";
import { build, type Plugin } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { programsAsText } from "../site/text_plugin.ts";

const API = { mod: "engine/mod.ts", words: "packaging/words.ts" };

await rm("out", { recursive: true, force: true });

// Everything is bundled, so that the package has no dependencies.
await build({
  input: API,
  platform: "browser",
  output: { dir: "out/lib", chunkFileNames: "api/[name]-[hash].js" },
});
await build({
  input: API,
  plugins: [dts({ generator: "oxc", dtsOnly: true, tsconfig: false })],
  output: { dir: "out/lib" },
});
await build({
  input: { poligon: "cli/main.ts" },
  platform: "node",
  plugins: [programsAsText() as Plugin],
  output: {
    dir: "out/lib",
    chunkFileNames: "cli/[name]-[hash].js",
    banner: (chunk) => chunk.isEntry ? "#!/usr/bin/env node" : "",
  },
});

Deno.env.delete("BASE_PATH");
Deno.env.delete("SITE_URL");
Deno.env.set("OUT_DIR", "out/dist");
await import("../site/build.ts");
