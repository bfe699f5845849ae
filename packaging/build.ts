// Builds what the npm package holds into `out/`. npm runs it for `pack` and for a git install.
import { cp, rm } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { build, type Plugin } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { programsAsText } from "../site/text_plugin.ts";

const API = { mod: "engine/mod.ts", words: "packaging/words.ts" };

await rm("out", { recursive: true, force: true });

// Everything is bundled, so that the package has no dependencies. The command and the API share
// their chunks, of which the encoding detector is by far the largest.
await build({
  input: { ...API, poligon: "cli/main.ts" },
  // The API also runs in browsers, so libraries must not bring Node's modules into it.
  platform: "browser",
  external: (id) => isBuiltin(id),
  plugins: [programsAsText() as Plugin],
  output: {
    dir: "out/lib",
    chunkFileNames: "chunks/[name]-[hash].js",
    banner: (chunk) => chunk.name === "poligon" ? "#!/usr/bin/env node" : "",
  },
});
await build({
  input: API,
  plugins: [dts({ generator: "oxc", dtsOnly: true, tsconfig: false })],
  output: { dir: "out/lib" },
});

// A site that is already built for the root of a host can be packed as it is.
const builtSite = Deno.env.get("BUILT_SITE");
if (builtSite) {
  await cp(builtSite, "out/dist", { recursive: true });
} else {
  Deno.env.delete("BASE_PATH");
  Deno.env.delete("SITE_URL");
  Deno.env.set("OUT_DIR", "out/dist");
  await import("../site/build.ts");
}
