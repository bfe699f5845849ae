import { existsSync, readFileSync } from "node:fs";

const SHARED = new URL("../../../shared/", import.meta.url);

/** The bytes of a file in the reference folder beside the checkout. */
export const sharedBytes = (path) => new Uint8Array(readFileSync(new URL(path, SHARED)));

export const sharedText = (path) => new TextDecoder().decode(sharedBytes(path));

/** A test that reads other people's work, which is not part of the project. */
export function testWithShared(name, fn) {
  const ignore = !existsSync(SHARED);
  Deno.test({ name: ignore ? `${name} (needs ../shared, which is absent)` : name, ignore, fn });
}
