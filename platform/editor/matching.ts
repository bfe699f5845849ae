// Which items of a list are which after an edit. Myers's diff finds those that kept their order;
// the rest are paired as moved, and then as changed in place.
import { diffArrays } from "diff/lib/diff/array.js";

/** For each old index, the item's new one. Null if the edit took it away. */
export type Places = readonly (number | null)[];

/** The indices of the old and the new items between two unchanged stretches. */
interface Gap {
  removed: number[];
  added: number[];
}

/** The diff takes time by the square of this. Past it, equal items are just paired in order. */
const MAX_DIFFERENCES = 300;

/**
 * Items with one `identity` are the same item wherever they are. One that was replaced where it
 * stood is the same too, if it shares one of the `likenesses` with its replacement.
 */
export function matchItems<T>(
  before: readonly T[],
  after: readonly T[],
  identity: (item: T) => string,
  ...likenesses: ((item: T) => string)[]
): Places {
  const { places, gaps } = align(before.map(identity), after.map(identity));
  const taken = new Set<number>();

  function pair({ removed, added }: Gap, keyOf: (item: T) => string): void {
    const free = new Map<string, number[]>();
    for (const index of added.filter((index) => !taken.has(index)).reverse()) {
      const key = keyOf(after[index]);
      if (!free.has(key)) free.set(key, []);
      free.get(key)!.push(index);
    }
    for (const index of removed) {
      const place = places[index] ??= free.get(keyOf(before[index]))?.pop() ?? null;
      if (place !== null) taken.add(place);
    }
  }

  const removed = gaps.flatMap((gap) => gap.removed);
  pair({ removed, added: gaps.flatMap((gap) => gap.added) }, identity);
  for (const gap of gaps) for (const likeness of likenesses) pair(gap, likeness);
  return places;
}

/** The common ends go first, so that an edit to one of two equal items is not taken for a shift. */
function align(before: string[], after: string[]): { places: (number | null)[]; gaps: Gap[] } {
  const { head, tail } = commonEnds(before, after);
  const [old, fresh] = [before, after].map((keys) => keys.slice(head, keys.length - tail));
  const middle = diffArrays(old, fresh, { maxEditLength: MAX_DIFFERENCES }) ??
    [{ count: old.length, removed: true }, { count: fresh.length, added: true }];
  const runs: { count: number; removed?: boolean; added?: boolean }[] = [
    { count: head },
    ...middle,
    { count: tail },
  ];
  const places: (number | null)[] = [];
  const gaps: Gap[] = [];
  let next = 0;
  for (const { count, removed, added } of runs) {
    if (!removed && !added) gaps.push({ removed: [], added: [] });
    for (let step = 0; step < count; step++) {
      if (added) gaps.at(-1)!.added.push(next++);
      else if (removed) gaps.at(-1)!.removed.push(places.push(null) - 1);
      else places.push(next++);
    }
  }
  return { places, gaps };
}

/** How many items two sequences share at their start, and of the rest at their end. */
export function commonEnds(
  before: ArrayLike<string>,
  after: ArrayLike<string>,
): { head: number; tail: number } {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (
    tail < shorter - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]
  ) tail++;
  return { head, tail };
}
