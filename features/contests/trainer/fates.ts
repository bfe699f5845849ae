import { diffArrays } from "diff";

export type Fate = "kept" | "added" | "removed";

/** The parts of two versions in one list, each with what became of it. */
export function fatesOf<Part>(
  before: readonly Part[],
  after: readonly Part[],
  keyOf: (part: Part) => string,
): { part: Part; fate: Fate }[] {
  const comparator = (a: Part, b: Part): boolean => keyOf(a) === keyOf(b);
  return diffArrays([...before], [...after], { comparator }).flatMap(({ value, added, removed }) =>
    value.map((part) => ({ part, fate: added ? "added" : removed ? "removed" : "kept" } as const))
  );
}
