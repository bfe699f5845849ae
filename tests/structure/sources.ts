import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const ROOT = new URL("../../", import.meta.url);

/** Every TypeScript file under the folders, with its text and what it imports. */
export function sourcesIn(folders) {
  return folders.flatMap((folder) =>
    readdirSync(new URL(folder, ROOT), { recursive: true })
      .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
      .filter((file) => /\.tsx?$/.test(file))
      .map((file) => {
        const text = readFileSync(new URL(file, ROOT), "utf8");
        return { file, text, imports: importsOf(file, text) };
      })
  );
}

const IMPORT =
  /^(?:import|export) (type )?[^;"]*?from "([^"]+)"|(typeof )?\bimport[( ]\s*"([^"]+)"/gm;

function importsOf(file, text) {
  return [...text.matchAll(IMPORT)].map(([, type, named, typeOf, called]) => {
    const specifier = named ?? called;
    const isLocal = specifier.startsWith(".");
    return {
      target: isLocal ? posix.join(posix.dirname(file), specifier) : specifier,
      isLocal,
      isType: Boolean(type ?? typeOf),
    };
  });
}
