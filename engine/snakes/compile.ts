// A snake compiled for the matcher. The table has a word for each alternative of each card (see
// `clauses.ts`) and each landmark (see `landmarks.ts`), which covers all eight placements at once.
// Its low byte has the placements that the landmark rules out; each of the other three, those in
// which it satisfies one clause. ORing the words of all landmarks in view leaves the placements
// that may match. The clauses that do not fit this scheme are then probed, in those placements
// only.
import { type Card, isOrGroup, type RelativeTest, type Snake } from "./card.ts";
import {
  type Alternative,
  alternativesOf,
  type Clause,
  groupedTests,
  needsSomething,
} from "./clauses.ts";
import { isLandmark, LANDMARKS, markLandmarks } from "./landmarks.ts";
import { hexColour } from "./passport.ts";
import { compileProbes, type Probes } from "./probes.ts";

export interface CompiledAlternative {
  /** The card's index in the snake. */
  readonly card: number;
  /** Where its words start in the table, or `NOT_IN_TABLE`. */
  readonly start: number;
  /** The word before anything is seen: bytes that have no clause are full. */
  readonly blank: number;
  /** The clauses that are not in the table. */
  readonly rest: readonly Probes[];
  /** The card's groups that can score differently in two matches. */
  readonly scoring: readonly Probes[];
}

export interface CompiledSnake {
  readonly colour: string | null;
  readonly alternatives: readonly CompiledAlternative[];
  /** For each alternative that tests for landmarks, a word for each landmark. */
  readonly table: Int32Array;
}

export const NOT_IN_TABLE = -1;

const CLAUSE_BYTES = 3;

export function compileSnake(snake: Snake): CompiledSnake {
  const alternatives: CompiledAlternative[] = [];
  const tabled: Clause[][] = [];
  snake.cards.forEach((card, index) => {
    if (!card.enabled) return;
    const scoring = scoringGroups(card)
      .map((tests) => compileProbes(tests, !isOrGroup(tests[0].group)));
    for (const alternative of alternativesOf(card)) {
      const { forbidden, needed, probed } = sortClauses(alternative);
      const isTabled = forbidden.length + needed.length > 0;
      const start = isTabled ? tabled.length * LANDMARKS : NOT_IN_TABLE;
      if (isTabled) tabled.push([forbidden, ...needed]);
      const blank = needed.length < CLAUSE_BYTES ? -1 << 8 * (1 + needed.length) : 0;
      alternatives.push({ card: index, start, blank, rest: compileClauses(probed), scoring });
    }
  });
  return { colour: hexColour(snake), alternatives, table: fillTable(tabled) };
}

/** Where every group must hold, only an OR group of several tests can make a difference. */
function scoringGroups(card: Card): RelativeTest[][] {
  const groups = groupedTests(card);
  if (card.join === "or" && groups.length > 1) return groups;
  return groups.filter((tests) => isOrGroup(tests[0].group) && tests.length > 1);
}

function sortClauses(
  alternative: Alternative,
): { forbidden: RelativeTest[]; needed: Clause[]; probed: Clause[] } {
  const forbidden: RelativeTest[] = [];
  const needed: Clause[] = [];
  const probed: Clause[] = [];
  for (const clause of alternative) {
    if (!clause.every(({ element }) => isLandmark(element))) probed.push(clause);
    else if (needsSomething(clause)) needed.push(clause);
    else if (clause.length === 1) forbidden.push(clause[0]);
    else probed.push(clause);
  }
  // The longest go in the table, because they are slow to probe.
  needed.sort((a, b) => b.length - a.length);
  probed.push(...needed.splice(CLAUSE_BYTES));
  return { forbidden, needed, probed };
}

/** Most cells are empty, so the clauses that need something fail soonest and go first. */
function compileClauses(clauses: Clause[]): Probes[] {
  const singles: RelativeTest[] = [];
  const longer: Probes[] = [];
  for (const clause of clauses.sort((a, b) => +needsSomething(b) - +needsSomething(a))) {
    if (clause.length === 1) singles.push(clause[0]);
    else longer.push(compileProbes(clause, false));
  }
  return singles.length > 0 ? [compileProbes(singles, true), ...longer] : longer;
}

/** Each list of tests has a byte, which marks the landmarks that put its elements under them. */
function fillTable(alternatives: Clause[][]): Int32Array {
  const table = new Int32Array(alternatives.length * LANDMARKS);
  alternatives.forEach((bytes, alternative) => {
    bytes.forEach((tests, byte) => {
      for (const test of tests) markLandmarks(test, table, alternative * LANDMARKS, 8 * byte);
    });
  });
  return table;
}
