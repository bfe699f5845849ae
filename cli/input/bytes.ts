import { Buffer } from "node:buffer";
import { createReadStream } from "node:fs";
import process from "node:process";
import { oversizeFileError } from "../../engine/text/size.ts";
import { Failure } from "../failure.ts";
import type { Terminal } from "../terminal.ts";

const STANDARD_INPUT = "-";

const SHOWN_LENGTH = 60;

/** What messages call an operand. */
export function labelOf(operand: string): string {
  if (operand === STANDARD_INPUT) return "<stdin>";
  return operand.includes("#") && operand.length > SHOWN_LENGTH
    ? `${operand.slice(0, SHOWN_LENGTH)}…`
    : operand;
}

/** A file, or standard input, piece by piece as it comes. */
export async function* chunksOf(path: string, terminal: Terminal): AsyncGenerator<Uint8Array> {
  try {
    yield* path === STANDARD_INPUT ? process.stdin : createReadStream(path);
  } catch (cause) {
    throw fileFailure(path, cause, terminal);
  }
}

/** A whole file. Reading stops at the limit on a file's size. */
export async function readBytes(path: string, terminal: Terminal): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunksOf(path, terminal)) {
    const tooLarge = oversizeFileError(length += chunk.length);
    if (tooLarge) throw new Failure(`${labelOf(path)}: ${terminal.word(tooLarge)}`);
    chunks.push(chunk);
  }
  return new Uint8Array(Buffer.concat(chunks));
}

export function fileFailure(path: string, cause: unknown, terminal: Terminal): Failure {
  // Bytes that are not UTF-8 reach us as U+FFFD, and Deno has no other way to name the file.
  const isMisread = path.includes("\uFFFD") && (cause as NodeJS.ErrnoException).code === "ENOENT";
  const problem = isMisread ? terminal.words.nameNotUtf8 : terminal.fileProblem(cause);
  return new Failure(`${labelOf(path)}: ${problem}`);
}
