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
