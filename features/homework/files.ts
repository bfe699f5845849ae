// What a pupil or a teacher opens from disk. The encoding detector is loaded only then.
import { accept, error, type Parsed, refuse } from "../../engine/diagnostic.ts";
import { encodeLevelLink, looksLikeLevelFile, parseLevelFile } from "../../engine/levels/format.ts";
import { findLevelIn } from "../../engine/levels/gradebook.ts";
import type { Level } from "../../engine/levels/level.ts";
import { encodeLink, hasLink } from "../../engine/links/mod.ts";
import { gameOfFile } from "../../engine/program_names.ts";
import { oversizeFileError } from "../../engine/text/size.ts";

async function readFile<T>(
  file: File,
  read: (bytes: Uint8Array) => Promise<Parsed<T>>,
): Promise<Parsed<T>> {
  const tooLarge = oversizeFileError(file.size);
  if (tooLarge) return refuse(tooLarge);
  return await file.arrayBuffer().then((bytes) => read(new Uint8Array(bytes)))
    .catch(() => refuse(error("file.unreadable")));
}

async function textOf(bytes: Uint8Array): Promise<string> {
  return (await import("../../engine/text/decode.ts")).decodeText(bytes);
}

export function levelInFile(file: File): Promise<Parsed<Level>> {
  return readFile(file, async (bytes) => findLevelIn(await textOf(bytes)));
}

/** A file as lines of a chat: its own text if that has links, or else a link to what it holds. */
export function chatInFile(file: File): Promise<Parsed<string>> {
  const line = (fragment: string): Parsed<string> => accept(`${file.name} #${fragment}`);
  return readFile(file, async (bytes) => {
    if (gameOfFile(file.name)) {
      const { readProgramFile } = await import("../../engine/program_file.ts");
      const read = readProgramFile(file.name, bytes);
      return read.ok ? line(encodeLink({ kind: "program", ...read.value })) : read;
    }
    const text = await textOf(bytes);
    if (hasLink(text)) return accept(text);
    if (!looksLikeLevelFile(text)) return refuse(error("link.missing"));
    const level = parseLevelFile(text);
    return level.ok ? line(encodeLevelLink(level.value)) : level;
  });
}
