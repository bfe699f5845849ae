// Which of some known names a mistyped word was meant to be.

/** Longer words get no suggestion, and only so many names are tried, to keep parsing linear. */
const MAX_NAME_LENGTH = 32;
const MAX_CANDIDATES = 500;

/** The names at the smallest edit distance, in their given order, if that is at most `maxEdits`. */
export function nearestNames(typed: string, names: Iterable<string>, maxEdits: number): string[] {
  if (typed.length > MAX_NAME_LENGTH) return [];
  let nearest: string[] = [];
  let least = maxEdits;
  let tried = 0;
  for (const name of names) {
    if (Math.abs(name.length - typed.length) > least) continue;
    if (++tried > MAX_CANDIDATES) break;
    const distance = editDistance(typed, name);
    if (distance < least) [nearest, least] = [[], distance];
    if (distance === least) nearest.push(name);
  }
  return nearest;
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
