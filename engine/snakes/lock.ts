// A lock is a courtesy, not secrecy: the cards stay in the text, since the snake must still fight.
// The hash is slow and salted so that the password itself is not given away.
import { pbkdf2 } from "@noble/hashes/pbkdf2.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** How many random bytes `makeLock` should be given. */
export const SALT_BYTES = 8;

const VERSION = "1";
const ITERATIONS = 10_000;
const HASH_BYTES = 16;

/** The value of a passport's `lock` line: `version:salt:hash`. */
export function makeLock(password: string, salt: Uint8Array): string {
  return lockLine(password, bytesToHex(salt));
}

export function opensLock(lock: string, password: string): boolean {
  return lock === lockLine(password, lock.split(":")[1] ?? "");
}

function lockLine(password: string, salt: string): string {
  const options = { c: ITERATIONS, dkLen: HASH_BYTES };
  const hash = pbkdf2(sha256, password.normalize("NFC"), salt, options);
  return [VERSION, salt, bytesToHex(hash)].join(":");
}
