import { isProgram } from "./contest/entrant.ts";
import type { Syntax } from "./contest/game.ts";
import { DESCRIPTORS, FILE_ENDINGS, GAME_IDS, type GameId } from "./descriptors.ts";
import { accept, type Diagnostic, error, type Parsed, refuse } from "./diagnostic.ts";
import { LIMITS } from "./limits.ts";
import type { Program } from "./program.ts";
import { SYNTAXES } from "./syntaxes.ts";
import { decodeText } from "./text/decode.ts";
import { oversizeError } from "./text/size.ts";

const GAMES_BY_ENDING = new Map(
  GAME_IDS.flatMap((game) => DESCRIPTORS[game].fileEndings.map((ending) => [ending, game])),
);

/** No encoding that we read spends more than this on a program within the limit. */
const MAX_PROGRAM_FILE_BYTES = 2 * LIMITS.programBytes + 2;

/** The game that a file's ending names, in any letter case. */
export function gameOfFile(fileName: string): GameId | undefined {
  return GAMES_BY_ENDING.get(splitName(fileName).ending);
}

export function oversizeFileError(byteLength: number): Diagnostic | undefined {
  if (byteLength <= LIMITS.fileBytes) return undefined;
  return error("limit.file-size", { mebibytes: LIMITS.fileBytes / 2 ** 20 });
}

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
  const { stem, ending } = splitName(fileName);
  const text = readAsText(SYNTAXES[game], bytes, ending);
  if (!text.ok) return text;
  return accept({ game, name: ownName(game, text.value) || stem, text: text.value });
}

/** The name that a program's text gives it, if it does. */
export function ownName(game: GameId, text: string): string {
  const { name, parse } = SYNTAXES[game];
  const parsed = name && parse(text);
  return name && parsed?.ok ? name(parsed.value) : "";
}

function readAsText(syntax: Syntax<unknown>, bytes: Uint8Array, ending: string): Parsed<string> {
  const binary = syntax.binary?.read(bytes);
  if (binary?.ok) return accept(syntax.print(binary.value));
  const text = readText(bytes);
  if (!binary || ending !== syntax.binary?.ending) return text;
  // Our own text form may have been saved under the binary format's ending.
  return text.ok && isProgram(syntax, text.value) ? text : binary;
}

function readText(bytes: Uint8Array): Parsed<string> {
  // A little too much is enough to be refused, and spares decoding the rest.
  const text = decodeText(bytes.subarray(0, MAX_PROGRAM_FILE_BYTES + 2));
  if (text.includes("\0")) return refuse(error("file.not-text"));
  const tooLong = oversizeError(text);
  // DOS editors end a file with Ctrl-Z.
  return tooLong ? refuse(tooLong) : accept(text.endsWith("\x1A") ? text.slice(0, -1) : text);
}

function splitName(path: string): { stem: string; ending: string } {
  const name = path.split(/[/\\]/).at(-1)!;
  // Notepad and some phones add ".txt" to whatever name they are given.
  const bare = name.replace(/\.txt$/i, "");
  const dot = bare.lastIndexOf(".");
  const ending = bare.slice(Math.max(0, dot)).toLowerCase();
  return GAMES_BY_ENDING.has(ending)
    ? { stem: bare.slice(0, dot) || name, ending }
    : { stem: bare || name, ending: "" };
}
