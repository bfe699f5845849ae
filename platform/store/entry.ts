// What is kept under a key, how one write meets another, and the copy made of an unreadable record.
import * as v from "valibot";
import { checksum } from "../../engine/checksum.ts";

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

/**
 * All that was achieved on either side: objects merge key by key, lists unite, `true` and the
 * larger number win. Where the two cannot be compared, `own` stays.
 */
export function mergeProgress(own: unknown, other: unknown): unknown {
  if (own === undefined || own === null) return other === undefined ? own : other;
  if (typeof own === "number" && typeof other === "number") return Math.max(own, other);
  if (typeof own === "boolean" && typeof other === "boolean") return own || other;
  if (Array.isArray(own) && Array.isArray(other)) {
    const known = new Set(own.map((item) => JSON.stringify(item)));
    return [...own, ...other.filter((item) => !known.has(JSON.stringify(item)))];
  }
  if (!isPlainObject(own) || !isPlainObject(other)) return own;
  const merged = new Map(Object.entries(own));
  for (const [key, value] of Object.entries(other)) {
    merged.set(key, mergeProgress(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const QUARANTINE_PREFIX = "aside/";

/** A copy of a record that this release could not read, as text, and where it was. */
export const quarantinedSchema = v.object({ key: v.string(), record: v.string() });

export type QuarantinedRecord = v.InferOutput<typeof quarantinedSchema>;

export function toQuarantined(key: string, record: unknown): QuarantinedRecord {
  try {
    return { key, record: JSON.stringify(record) ?? String(record) };
  } catch {
    return { key, record: String(record) };
  }
}

/** The same for the same record, so that meeting it again makes no second copy. */
export function quarantineKey({ key, record }: QuarantinedRecord): string {
  return `${QUARANTINE_PREFIX}${key}@${checksum(record)}`;
}
