// A snake compiled for the matcher. For each way of each card and each sight, a word of the table
// says what seeing it does, in all eight layings at once. Its low byte has the layings that the
// sight rules out; each of the other three, the layings in which it satisfies one clause. ORing the
// words of all that is in view leaves the layings that may match. The clauses that do not fit this
// scheme are then probed, in those layings only.
import { type Card, isOrGroup, type PlacedTest, type Snake } from "./card.ts";
import { type Clause, groupedTests, needsSomething, type Way, waysOf } from "./clauses.ts";
import { hexColour } from "./passport.ts";
import { compileProbes, type Probes } from "./probes.ts";
import { isLandmark, markSights, SIGHTS } from "./sights.ts";

export interface CompiledWay {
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

export interface Brain {
  readonly colour: string | null;
  readonly ways: readonly CompiledWay[];
  /** For each way that tests for landmarks, a word for each sight. */
  readonly table: Int32Array;
}

export const NOT_IN_TABLE = -1;

const CLAUSE_BYTES = 3;

export function compileBrain(snake: Snake): Brain {
  const ways: CompiledWay[] = [];
  const tabled: Clause[][] = [];
  snake.cards.forEach((card, index) => {
    if (!card.enabled) return;
    const scoring = scoringGroups(card)
      .map((tests) => compileProbes(tests, !isOrGroup(tests[0].group)));
    for (const way of waysOf(card)) {
      const { forbidden, needed, probed } = sortClauses(way);
      const isTabled = forbidden.length + needed.length > 0;
      const start = isTabled ? tabled.length * SIGHTS : NOT_IN_TABLE;
      if (isTabled) tabled.push([forbidden, ...needed]);
      const blank = needed.length < CLAUSE_BYTES ? -1 << 8 * (1 + needed.length) : 0;
      ways.push({ card: index, start, blank, rest: compileClauses(probed), scoring });
    }
  });
  return { colour: hexColour(snake), ways, table: fillTable(tabled) };
}

/** Where every group must hold, only an OR group of several tests can make a difference. */
function scoringGroups(card: Card): PlacedTest[][] {
  const groups = groupedTests(card);
  if (card.join === "or" && groups.length > 1) return groups;
  return groups.filter((tests) => isOrGroup(tests[0].group) && tests.length > 1);
}

function sortClauses(way: Way): { forbidden: PlacedTest[]; needed: Clause[]; probed: Clause[] } {
  const forbidden: PlacedTest[] = [];
  const needed: Clause[] = [];
  const probed: Clause[] = [];
  for (const clause of way) {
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
  const singles: PlacedTest[] = [];
  const longer: Probes[] = [];
  for (const clause of clauses.sort((a, b) => +needsSomething(b) - +needsSomething(a))) {
    if (clause.length === 1) singles.push(clause[0]);
    else longer.push(compileProbes(clause, false));
  }
  return singles.length > 0 ? [compileProbes(singles, true), ...longer] : longer;
}

/** Each list of tests has a byte, which marks the sights that put its elements under them. */
function fillTable(ways: Clause[][]): Int32Array {
  const table = new Int32Array(ways.length * SIGHTS);
  ways.forEach((bytes, way) => {
    bytes.forEach((tests, byte) => {
      for (const test of tests) markSights(test, table, way * SIGHTS, 8 * byte);
    });
  });
  return table;
}
