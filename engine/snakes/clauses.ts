import { type Card, isOrGroup, passes, type PlacedTest, testsOf } from "./card.ts";

/** At least one of these tests must pass. */
export type Clause = PlacedTest[];

/** One way for a card to match: all of these clauses hold. */
export type Way = Clause[];

/** A card's logic without groups or a head's colour: it matches if one of its ways does. */
export function waysOf(card: Card): Way[] {
  const groups = groupedTests(card);
  const ways = groups.map((tests) => isOrGroup(tests[0].group) ? [tests] : tests.map((t) => [t]));
  return card.join === "or" && ways.length > 0 ? ways : [([] as Way).concat(...ways)];
}

/** The tests of each group that the card uses. */
export function groupedTests(card: Card): PlacedTest[][] {
  const groups: PlacedTest[][] = [[], [], [], [], []];
  for (const test of testsOf(card)) groups[test.group - 1].push(test);
  return groups.filter((tests) => tests.length > 0);
}

/** Whether the clause holds only if something is there, as opposed to empty cells. */
export function needsSomething(clause: Clause): boolean {
  return !clause.some((test) => passes(test, "empty"));
}
