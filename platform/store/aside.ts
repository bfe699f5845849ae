import * as v from "valibot";
import { checksum } from "../../engine/checksum.ts";

export const ASIDE_PREFIX = "aside/";

/** A copy of a record that this release could not read, as text, and where it was. */
export const asideSchema = v.object({ key: v.string(), record: v.string() });

export type Aside = v.InferOutput<typeof asideSchema>;

export function toAside(key: string, record: unknown): Aside {
  try {
    return { key, record: JSON.stringify(record) ?? String(record) };
  } catch {
    return { key, record: String(record) };
  }
}

/** The same for the same record, so that meeting it again makes no second copy. */
export function asideKey({ key, record }: Aside): string {
  return `${ASIDE_PREFIX}${key}@${checksum(record)}`;
}
