/** What each byte does to the remainder, so that a text takes one step a byte and not eight. */
const STEPS = /* @__PURE__ */ new Int32Array(256).map((_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xEDB88320 & -(crc & 1));
  return crc;
});

/** The CRC-32 of zip and PNG over a text's UTF-8 bytes, as eight hexadecimal digits. */
export function checksum(text: string): string {
  const bytes = new TextEncoder().encode(text);
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = (crc >>> 8) ^ STEPS[(crc ^ bytes[at]) & 0xFF];
  return (~crc >>> 0).toString(16).padStart(8, "0");
}
