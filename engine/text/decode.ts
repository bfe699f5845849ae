// jschardet is 0.7 MB gzipped, so a page must `import()` this module, and only to open a file.
// The decoder is a library's too, because Node's own garbles Ctrl-Z in CP866.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";

/** By jschardet's names. In these a line feed is one byte. */
export const ASCII_COMPATIBLE: readonly string[] = ["ascii", "utf-8", "cp1251", "cp866"];

const ALL_ENCODINGS = [...ASCII_COMPATIBLE, "utf-16-le", "utf-16-be"];

/** DOS editors end a file with it, and to jschardet that makes a short file binary. */
const CTRL_Z = 0x1A;

/** The text of a file in UTF-8, UTF-16, Windows-1251 or CP866, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return decoderFor(bytes).decode(bytes);
}

/** A decoder for the text that starts with these bytes. Binary data gets UTF-8. */
export function decoderFor(
  bytes: Uint8Array,
  encodings: readonly string[] = ALL_ENCODINGS,
): InstanceType<typeof TextDecoder> {
  const sample = bytes.at(-1) === CTRL_Z ? bytes.subarray(0, -1) : bytes;
  const name = getBOMEncoding(bytes) ?? chardet.detect(sample, {
    includeEncodings: encodings,
    noMatchEncoding: "utf-8",
    compatNames: false,
    // All of it, because a long file may be plain ASCII until near its end.
    maxBytes: Number.MAX_SAFE_INTEGER,
  }).encoding;
  return new TextDecoder(name?.replace("utf-16-", "utf-16"));
}
