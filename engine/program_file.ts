// Reads a program's file. It holds the encoding detector, so a page must `import()` it.
import { isProgram } from "./contest/entrant.ts";
import type { Syntax } from "./contest/game.ts";
import { FILE_ENDINGS, type GameId } from "./descriptors.ts";
import { accept, error, type Parsed, refuse } from "./diagnostic.ts";
import { LIMITS } from "./limits.ts";
import type { Program } from "./program.ts";
import { gameOfFile, ownName, splitFileName } from "./program_names.ts";
import { SYNTAXES } from "./syntaxes.ts";
import { decodeText } from "./text/decode.ts";
import { oversizeError, oversizeFileError } from "./text/size.ts";

/** No encoding that we read spends more than this on a program within the limit. */
const MAX_PROGRAM_FILE_BYTES = 2 * LIMITS.programBytes + 2;

/**
 * A program's file as text, in any encoding that `decodeText` knows; a binary file becomes our
 * text form. `game` overrides the ending. The text may have mistakes: the game's parser finds them.
 */
export function readProgramFile(
  fileName: string,
  bytes: Uint8Array,
  game: GameId | undefined = gameOfFile(fileName),
): Parsed<Program> {
  const tooLarge = oversizeFileError(bytes.length);
  if (tooLarge) return refuse(tooLarge);
  if (!game) {
    return refuse(error("file.unknown-game", { endings: FILE_ENDINGS.join(", ") }));
  }
  const { stem, ending } = splitFileName(fileName);
  const text = readAsText(SYNTAXES[game], bytes, ending);
  if (!text.ok) return text;
  return accept({ game, name: ownName(game, text.value) || stem, text: text.value });
}

function readAsText(syntax: Syntax<unknown>, bytes: Uint8Array, ending: string): Parsed<string> {
  const binary = syntax.binary?.read(bytes);
  if (binary?.ok) return accept(syntax.print(binary.value));
  const text = readText(bytes);
  if (!binary && text.ok && hasManyControls(text.value) && !isProgram(syntax, text.value)) {
    return refuse(error("file.not-text"));
  }
  if (!binary || ending !== syntax.binary?.ending) return text;
  // Our own text form may have been saved under the binary format's ending.
  return text.ok && isProgram(syntax, text.value) ? text : binary;
}

/** A dump of a machine's memory may have no zero byte to give it away. */
function hasManyControls(text: string): boolean {
  return (text.match(/[^\P{Cc}\s]/gu)?.length ?? 0) * 10 > text.length;
}

function readText(bytes: Uint8Array): Parsed<string> {
  // A little too much is enough to be refused, and spares decoding the rest.
  const text = decodeText(bytes.subarray(0, MAX_PROGRAM_FILE_BYTES + 2));
  if (text.includes("\0")) return refuse(error("file.not-text"));
  const tooLong = oversizeError(text);
  // DOS editors end a file with Ctrl-Z.
  return tooLong ? refuse(tooLong) : accept(text.endsWith("\x1A") ? text.slice(0, -1) : text);
}
