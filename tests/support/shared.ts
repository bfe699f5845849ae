import { existsSync, readFileSync } from "node:fs";

const SHARED = new URL("../../../shared/", import.meta.url);

/** The bytes of a file in the reference folder beside the checkout. */
export const sharedBytes = (path) => new Uint8Array(readFileSync(new URL(path, SHARED)));

export const sharedText = (path) => new TextDecoder().decode(sharedBytes(path));

export const HAS_SHARED = existsSync(SHARED);

/** For the name of a test that is ignored without it. */
export const NEEDS_SHARED = HAS_SHARED ? "" : " (needs ../shared, which is absent)";

/** A test that reads other people's work, which is not part of the project. */
export function testWithShared(name, fn) {
  Deno.test({ name: name + NEEDS_SHARED, ignore: !HAS_SHARED, fn });
}
