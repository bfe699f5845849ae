import { existsSync } from "node:fs";
import { findHill, hillIn, HILLS } from "../../content/hills/catalog.ts";
import { decodeHillLink, readHillFile } from "../../engine/contest/tournament/files.ts";
import type { Hill } from "../../engine/contest/tournament/tournament.ts";
import { hasLink } from "../../engine/links/mod.ts";
import { decodeText } from "../../engine/text/decode.ts";
import { Failure } from "../failure.ts";
import type { Terminal } from "../terminal.ts";
import { labelOf, readBytes } from "./bytes.ts";
import { isLink } from "./programs.ts";

/** A built-in hill by its id, or one from a tournament's file or a link. */
export async function readHill(terminal: Terminal, argument: string): Promise<Hill> {
  const builtIn = findHill(argument);
  if (builtIn) return hillIn(builtIn, terminal.lang);
  if (isLink(argument)) return terminal.expect(decodeHillLink(argument), labelOf(argument));
  if (argument !== "-" && !existsSync(argument)) {
    throw new Failure(terminal.words.hill.unknown(argument, HILLS.map(({ id }) => id).join(", ")));
  }
  const text = decodeText(await readBytes(argument, terminal));
  const isFile = text.trimStart().startsWith("{") || !hasLink(text);
  return terminal.expect(isFile ? readHillFile(text) : decodeHillLink(text), labelOf(argument));
}
