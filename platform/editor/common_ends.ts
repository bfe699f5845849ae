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
