import * as v from "valibot";
import { checksum } from "../../engine/checksum.ts";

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
