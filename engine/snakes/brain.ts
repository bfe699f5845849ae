// A snake compiled for the matcher. For each way of each card and each sight, a word of the table
// says what seeing it does, in all eight layings at once. Its low byte has the layings that the
// sight rules out; each of the other three, the layings in which it satisfies one clause. ORing the
// words of all that is in view leaves the layings that match. The few clauses that do not fit this
// scheme are then probed, in those layings only.
import {
  type Card,
  type Element,
  ELEMENTS,
  isOrGroup,
  type PlacedTest,
  type Snake,
} from "./card.ts";
import { type Clause, groupedTests, needsSomething, type Way, waysOf } from "./clauses.ts";
import { hexColour } from "./passport.ts";
import { compileProbes, type Probes } from "./probes.ts";
import { forEachSight, placeAt, SIGHTS } from "./sights.ts";

export interface CompiledWay {
  /** The card's index in the snake. */
  readonly card: number;
  /** The word before anything is seen: bytes that have no clause are full. */
  readonly blank: number;
  /** The bytes of the word that a body in view can change. */
  readonly bodyBytes: number;
  /** The clauses that are not in the table. */
  readonly rest: readonly Probes[];
  /** The card's groups that can score differently in two matches. */
  readonly scoring: readonly Probes[];
}

export interface Brain {
  readonly colour: string | null;
  readonly ways: readonly CompiledWay[];
  /** A row for each sight, and in it a word for each way. */
  readonly table: Int32Array;
}

type Thing = Exclude<Element, "empty">;

const THINGS = ELEMENTS.filter((element) => element !== "empty");
const CLAUSE_BYTES = 3;

/** Roughly how often a test for each element passes. The rarest clauses go in the table. */
const FREQUENCY: Record<Element, number> = {
  enemyTail: 1,
  enemyHead: 1,
  ownTail: 1,
  wall: 4,
  enemyBody: 8,
  ownBody: 16,
  empty: 32,
};

export function compileBrain(snake: Snake): Brain {
  const { cards } = snake;
  const cardWays = cards.map((card) => card.enabled ? waysOf(card) : []);
  const width = cardWays.reduce((sum, ways) => sum + ways.length, 0);
  const table = new Int32Array(SIGHTS * width);
  const ways: CompiledWay[] = [];

  cards.forEach((_, card) => {
    const scoring = scoringGroups(cards[card]).map(compileProbes);
    for (const way of cardWays[card]) {
      const { forbidden, needed, rest } = sortClauses(way);
      const bodyBytes = fillColumn(table, ways.length, width, [forbidden, ...needed]);
      const blank = needed.length < CLAUSE_BYTES ? -1 << 8 * (1 + needed.length) : 0;
      ways.push({ card, blank, bodyBytes, rest: rest.map(compileProbes), scoring });
    }
  });
  return { colour: hexColour(snake), ways, table };
}

/** Where every group must hold, only an OR group of several tests can make a difference. */
function scoringGroups(card: Card): PlacedTest[][] {
  const groups = groupedTests(card);
  if (card.join === "or" && groups.length > 1) return groups;
  return groups.filter((tests) => isOrGroup(tests[0].group) && tests.length > 1);
}

function sortClauses(way: Way): { forbidden: PlacedTest[]; needed: Clause[]; rest: Clause[] } {
  const forbidden: PlacedTest[] = [];
  const needed: Clause[] = [];
  const rest: Clause[] = [];
  for (const clause of way) {
    if (needsSomething(clause)) needed.push(clause);
    else if (clause.length === 1) forbidden.push(clause[0]);
    else rest.push(clause);
  }
  // Long clauses come first, because they are slow to probe.
  needed.sort((a, b) => b.length - a.length || FREQUENCY[a[0].element] - FREQUENCY[b[0].element]);
  return { forbidden, needed, rest: [...needed.splice(CLAUSE_BYTES), ...rest] };
}

/**
 * Marks, in one byte for each list of tests, the sights that give a test another result than an
 * empty cell does. Returns the bytes in which a body was marked.
 */
function fillColumn(table: Int32Array, column: number, width: number, bytes: Clause[]): number {
  let bodyBytes = 0;
  let shift = 0;
  const mark = (sight: number, laying: number): void => {
    table[sight * width + column] |= 1 << (shift + laying);
  };
  for (const tests of bytes) {
    for (const { element, right, ahead } of tests) {
      const things: Thing[] = element === "empty" ? THINGS : [element];
      for (const thing of things) {
        forEachSight(thing, placeAt(right, -ahead), mark);
        if (thing === "ownBody" || thing === "enemyBody") bodyBytes |= 0xFF << shift;
      }
    }
    shift += 8;
  }
  return bodyBytes;
}
