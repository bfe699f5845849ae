/** Names longer than this get no suggestion, and only so many are tried, to keep parsing linear. */
const MAX_LENGTH = 32;
const MAX_CANDIDATES = 500;

/** The name that is the fewest slips of the finger away, if one is close enough. */
export function nearestName(typed: string, names: Iterable<string>): string | undefined {
  if (typed.length > MAX_LENGTH) return undefined;
  let best: string | undefined;
  let bound = Math.min(3, Math.ceil(typed.length / 3)) + 1;
  let tried = 0;
  for (const name of names) {
    if (Math.abs(name.length - typed.length) >= bound) continue;
    if (++tried > MAX_CANDIDATES) break;
    const distance = editDistance(typed, name);
    if (distance < bound) [best, bound] = [name, distance];
  }
  return best;
}

/** Insertions, deletions, replacements and swaps of neighbours. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = rows[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const replaced = rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? rows[i - 2][j - 2] + 1 : Infinity;
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, replaced, swapped);
    }
  }
  return rows[a.length][b.length];
}
