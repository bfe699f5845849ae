import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** The listing is its author's, so the project holds only this. */
const PUBLISHED_SHA256 = "44f663a85fb444eb45aef4fe77bb96c4ed2e8ff8859dfe25aea207382ed25714";

/** Whether these are the 102 bytes of the published Sea Battle, with or without zeros after them. */
export function isPublished(program: readonly number[]): boolean {
  const length = program.findLastIndex((byte) => byte !== 0) + 1;
  return bytesToHex(sha256(Uint8Array.from(program.slice(0, length)))) === PUBLISHED_SHA256;
}
