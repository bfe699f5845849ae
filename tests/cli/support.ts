import { Buffer } from "node:buffer";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../cli/main.ts", import.meta.url));
const CONFIG = fileURLToPath(new URL("../../deno.json", import.meta.url));

/**
 * A test in a folder of its own that holds `files`. `cli("match a.aw b.aw", { input })` runs the
 * command there and gives its `status`, `out` and `err`; `start` gives the running process.
 */
export function cliTest(name, files, body, { ignore } = {}) {
  Deno.test({ name, ignore }, async () => {
    const folder = mkdtempSync(join(tmpdir(), "poligon-cli-"));
    const write = (path, content) => {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    };
    Object.entries(files).forEach(([path, content]) => write(path, content));

    const start = (line, { locale = "en_GB.UTF-8", stdio } = {}) =>
      spawn(Deno.execPath(), ["run", "-qA", "-c", CONFIG, MAIN, ...line.match(/\S+/g) ?? []], {
        cwd: folder,
        stdio,
        env: { ...process.env, LC_ALL: locale },
      });

    async function cli(line, { input = "", ...options } = {}) {
      const child = start(line, options);
      child.stdin.end(input);
      const [[status], out, err] = await Promise.all([
        once(child, "close"),
        child.stdout && text(child.stdout),
        child.stderr && text(child.stderr),
      ]);
      return { status, out, err };
    }

    try {
      await body({ cli, start, write, folder });
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
}

export const jsonLines = (text) => text.trimEnd().split("\n").map((line) => JSON.parse(line));

/** A text's bytes in each encoding that a file may have. */
export function inEveryEncoding(text) {
  const inCodePage = (name) => {
    const alphabet = new TextDecoder(name).decode(Uint8Array.from({ length: 256 }, (_, at) => at));
    return Uint8Array.from(text, (letter) => alphabet.indexOf(letter));
  };
  return {
    "utf-8": Buffer.from(`\uFEFF${text}`),
    "utf-16le": Buffer.from(`\uFEFF${text}`, "utf16le"),
    "utf-16be": Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
    "windows-1251": inCodePage("windows-1251"),
    "cp866": inCodePage("ibm866"),
  };
}
