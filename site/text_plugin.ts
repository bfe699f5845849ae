import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";

const PROGRAM_FILE = /\.(aw|snake|mk61)$/;

/** Lets Vite read `import text from "./bot.aw" with { type: "text" }`, as Deno does. */
export function programsAsText(): Plugin {
  return {
    name: "programs-as-text",
    enforce: "pre",
    load: {
      filter: { id: PROGRAM_FILE },
      handler: async (file) => ({
        code: `export default ${JSON.stringify(await readFile(file, "utf8"))}`,
        moduleType: "js",
      }),
    },
    transform: {
      filter: { id: /\.tsx?$/, code: 'type: "text"' },
      // Browsers would ask for the wrong media type in development.
      handler: (code) => ({ code: code.replace(/ with \{\s*type: "text",?\s*\}/g, ""), map: null }),
    },
  };
}
