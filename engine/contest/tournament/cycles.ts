/** How one bot did against another. */
export interface Encounter {
  /** Its part of the points that the two took in the rounds they shared. */
  share: number;
  /** Whether its lead is beyond chance, with 95% confidence. */
  sure: boolean;
}

/** Null on the diagonal, and for two that have not met or took no points when they did. */
export type Matrix = (Encounter | null)[][];

/** The first beats the second, the second the third, and the third the first. */
export interface Cycle {
  bots: [number, number, number];
  /** The narrowest of the three wins. */
  share: number;
  /** Whether all three are beyond chance. */
  sure: boolean;
}

const LISTED_CYCLES = 10;

/** The clearest cycles of three. */
export function findCycles(matrix: Matrix): Cycle[] {
  const beaten = matrix.map((row) => [...row.keys()].filter((bot) => beats(row[bot])));
  const cycles: Cycle[] = [];
  for (const a of matrix.keys()) {
    for (const b of beaten[a].filter((bot) => bot > a)) {
      for (const c of beaten[b].filter((bot) => bot > a && beats(matrix[bot][a]))) {
        const wins = [matrix[a][b]!, matrix[b][c]!, matrix[c][a]!];
        const share = Math.min(...wins.map((win) => win.share));
        cycles.push({ bots: [a, b, c], share, sure: wins.every((win) => win.sure) });
      }
    }
  }
  return cycles
    .sort((x, y) => Number(y.sure) - Number(x.sure) || y.share - x.share)
    .slice(0, LISTED_CYCLES);
}

function beats(encounter: Encounter | null): boolean {
  return encounter !== null && encounter.share > 0.5;
}
