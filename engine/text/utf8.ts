// Nearly every file is UTF-8, which can be told without the encoding detector and its 0.7 MB.
import type { Job } from "../job.ts";

const SLICE_BYTES = 1 << 18;

/** UTF-16 without a byte order mark can be valid UTF-8, but then it is full of these. */
// deno-lint-ignore no-control-regex
const LOW_CONTROL = /[\0-\x08]/;

/** The text without its byte order mark, or undefined if the bytes may be something else. */
export function* plainUtf8(bytes: Uint8Array): Job<string | undefined> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  for (let from = 0; from < bytes.length; from += SLICE_BYTES) {
    if (from > 0) yield from / bytes.length;
    const to = from + SLICE_BYTES;
    try {
      const part = decoder.decode(bytes.subarray(from, to), { stream: to < bytes.length });
      if (LOW_CONTROL.test(part)) return undefined;
      text += part;
    } catch {
      return undefined;
    }
  }
  return text;
}
