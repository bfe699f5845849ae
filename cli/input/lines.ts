import { Buffer } from "node:buffer";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { ASCII_COMPATIBLE, decoderFor } from "../../engine/text/decode.ts";
import { oversizeFileError } from "../../engine/text/size.ts";

const LINE_FEED = 0x0A;

/** The detector tells code pages apart by their first 16 KiB alone. */
const MAX_CHUNK_BYTES = 8192;

/** A line's text, or the error for one that is longer than a file may be. */
export type InputLine = string | Diagnostic;

/**
 * The lines that each chunk completes, with some empty ones added, in any encoding that a
 * program's file may have. Each chunk's encoding is detected afresh, because a long input may
 * be plain ASCII until near its end.
 */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<InputLine[]> {
  let unfinished: Uint8Array[] = [];
  let length = 0;

  function hold(piece: Uint8Array): void {
    if (!oversizeFileError(length += piece.length)) unfinished.push(piece);
  }

  function release(followingLines: Uint8Array): InputLine[] {
    const tooLong = oversizeFileError(length);
    const bytes = tooLong ? followingLines : Buffer.concat([...unfinished, followingLines]);
    // Files that were joined with `cat` each bring a byte order mark.
    const lines = decoderFor(bytes, ASCII_COMPATIBLE).decode(bytes).split(/[\r\n]\uFEFF?/);
    // The line feed is kept, so that no later line's first bytes pass for a byte order mark.
    [unfinished, length] = [[Uint8Array.of(LINE_FEED)], 0];
    return tooLong ? [tooLong, ...lines] : lines;
  }

  for await (const chunk of inSmallChunks(withoutUtf16(chunks))) {
    const [first, last] = [chunk.indexOf(LINE_FEED), chunk.lastIndexOf(LINE_FEED)];
    if (first >= 0) {
      hold(chunk.subarray(0, first));
      yield release(chunk.subarray(first, last));
    }
    hold(chunk.subarray(last + 1));
  }
  yield release(new Uint8Array());
}

async function* inSmallChunks(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    for (let from = 0; from < chunk.length; from += MAX_CHUNK_BYTES) {
      yield chunk.subarray(from, from + MAX_CHUNK_BYTES);
    }
  }
}

/** Turns UTF-16 into UTF-8, so that a line feed is one byte whatever the encoding. */
async function* withoutUtf16(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    decoder ??= decoderFor(chunk);
    const isUtf16 = decoder.encoding.startsWith("utf-16");
    yield isUtf16 ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}
