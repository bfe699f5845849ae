import { Buffer } from "node:buffer";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { oversizeFileError } from "../../engine/program_file.ts";
import { decodeText, utf16Encoding } from "../../engine/text/decode.ts";

const LINE_FEED = 0x0A;

const strictUtf8 = new TextDecoder("utf-8", { fatal: true });

/** A line's text, or the error for one that is longer than a file may be. */
export type Line = string | Diagnostic;

/** The lines that each chunk completes, in any encoding that a program's file may have. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Line[]> {
  let pieces: Uint8Array[] = [];
  let length = 0;

  function hold(piece: Uint8Array): void {
    if (!oversizeFileError(length += piece.length)) pieces.push(piece);
  }

  function release(): Line[] {
    const lines = oversizeFileError(length) ?? decode(Buffer.concat(pieces)).split("\r");
    [pieces, length] = [[], 0];
    return [lines].flat();
  }

  for await (const chunk of withoutUtf16(chunks)) {
    const lines: Line[][] = [];
    let from = 0;
    for (let to; (to = chunk.indexOf(LINE_FEED, from)) >= 0; from = to + 1) {
      hold(chunk.subarray(from, to));
      lines.push(release());
    }
    hold(chunk.subarray(from));
    yield lines.flat();
  }
  yield release();
}

function decode(bytes: Uint8Array): string {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return decodeText(bytes);
  }
}

/** Turns UTF-16 into UTF-8, so that a line feed is one byte whatever the encoding. */
async function* withoutUtf16(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let decoder: TextDecoder | null | undefined;
  for await (const chunk of chunks) {
    if (decoder === undefined) {
      const encoding = utf16Encoding(chunk);
      decoder = encoding ? new TextDecoder(encoding) : null;
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}
