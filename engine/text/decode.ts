/** The text of a file in UTF-8, UTF-16, Windows-1251 or CP866, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);

  const utf8 = new TextDecoder().decode(bytes);
  const hasMark = bytes[0] === 0xEF && bytes[1] === 0xBB && bytes[2] === 0xBF;
  if (hasMark || isMostlyIntact(utf8)) return utf8;

  const windows = new TextDecoder("windows-1251").decode(bytes);
  const dos = new TextDecoder("ibm866").decode(bytes);
  return plausibility(dos) > plausibility(windows) ? dos : windows;
}

const SAMPLE_LENGTH = 65_536;

export function utf16Encoding(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xFF && bytes[1] === 0xFE) return "utf-16le";
  if (bytes[0] === 0xFE && bytes[1] === 0xFF) return "utf-16be";

  // With no mark, look for the high bytes of Latin (00) and Cyrillic (04) characters.
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  const highBytes = [0, 0];
  sample.forEach((byte, index) => {
    if (byte === 0x00 || byte === 0x04) highBytes[index % 2]++;
  });
  const [even, odd] = highBytes;
  if (Math.abs(even - odd) <= sample.length / 4) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** A UTF-8 file with a damaged character or two is still UTF-8. */
function isMostlyIntact(text: string): boolean {
  if (!text.includes("\uFFFD")) return true;
  return count(text, /\uFFFD/g) * 4 < count(text, /[а-яё]/gi);
}

/** Read in the wrong code page, Russian turns into box drawing and letters that Russian lacks. */
function plausibility(text: string): number {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const russian = count(sample, /[а-яё]/gi) + count(sample, /[оеаинтсрвл]/gi);
  const foreign = count(sample, /[^\p{ASCII}а-яё«»–—…№\u00A0]/giu);
  return russian - 2 * foreign;
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
