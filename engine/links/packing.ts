import { deflateSync, Inflate } from "fflate";

/** DEFLATE grows data at most 1,032 times, so one slice cannot overshoot a limit by much. */
const SLICE_BYTES = 256;

/** Text as raw DEFLATE in unpadded base64url. */
export function pack(text: string): string {
  const bytes = deflateSync(new TextEncoder().encode(text), { level: 9 });
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The packed text, or null as soon as it passes `maxBytes`. Throws if the data is malformed. */
export function unpack(data: string, maxBytes: number): string | null {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let size = 0;
  const inflater = new Inflate((bytes, isLast) => {
    size += bytes.length;
    text += decoder.decode(bytes, { stream: !isLast });
  });
  for (let from = 0; from < binary.length; from += SLICE_BYTES) {
    const to = from + SLICE_BYTES;
    const slice = Uint8Array.from(binary.slice(from, to), (char) => char.charCodeAt(0));
    inflater.push(slice, to >= binary.length);
    if (size > maxBytes) return null;
  }
  return text;
}
