import { type Card, isOrGroup, passes, type RelativeTest, testsOf } from "./card.ts";

/** At least one of these tests must pass. */
export type Clause = RelativeTest[];

/** One way for a card to match: all of these clauses hold. */
export type Alternative = Clause[];

/** A card's logic without groups or a head's colour: it matches if one alternative does. */
export function alternativesOf(card: Card): Alternative[] {
  const groups = groupedTests(card);
  const alternatives = groups.map((tests) =>
    isOrGroup(tests[0].group) ? [tests] : tests.map((t) => [t])
  );
  return card.join === "or" && alternatives.length > 0
    ? alternatives
    : [([] as Alternative).concat(...alternatives)];
}

/** The tests of each group that the card uses. */
export function groupedTests(card: Card): RelativeTest[][] {
  const groups: RelativeTest[][] = [[], [], [], [], []];
  for (const test of testsOf(card)) groups[test.group - 1].push(test);
  return groups.filter((tests) => tests.length > 0);
}

/** Whether the clause holds only if something is there, as opposed to empty cells. */
export function needsSomething(clause: Clause): boolean {
  return !clause.some((test) => passes(test, "empty"));
}
