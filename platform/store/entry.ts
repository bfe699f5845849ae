import * as v from "valibot";
import { mergeProgress } from "./merge.ts";

export const ENTRY_VERSION = 1;

const entrySchema = v.object({
  version: v.literal(ENTRY_VERSION),
  /** Orders the writes to one key. Milliseconds since 1970, but it never runs backwards. */
  stamp: v.pipe(v.number(), v.finite()),
  value: v.unknown(),
  /** Written without sight of what was stored, so it adds to that rather than replacing it. */
  merges: v.optional(v.boolean()),
  /** The writer could not read the key at this time, so an older record is set aside first. */
  unseenBefore: v.optional(v.number()),
});

/** The wrapper around every stored value. */
export type Entry = v.InferOutput<typeof entrySchema>;

export function isEntry(record: unknown): record is Entry {
  return v.is(entrySchema, record);
}

/** What a key holds once `incoming` has been written over `stored`. */
export function applyEntry(stored: unknown, incoming: Entry): Entry {
  if (!isEntry(stored)) return incoming;
  if (!incoming.merges) return stored.stamp > incoming.stamp ? stored : incoming;
  const stamp = Math.max(stored.stamp, incoming.stamp);
  return { ...stored, stamp, value: mergeProgress(incoming.value, stored.value) };
}
