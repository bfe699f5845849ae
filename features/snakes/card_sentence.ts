import { groupBy } from "../../engine/group_by.ts";
import {
  type Card,
  groupsOf,
  isOrGroup,
  type Join,
  type RelativeTest,
  testsOf,
} from "../../engine/snakes/card.ts";
import type { Placement } from "../../engine/snakes/types.ts";
import type { Language } from "../../platform/language.ts";
import { cardSentenceStrings, type Offset, type Quantity } from "./card_sentence_strings.ts";

type Words = typeof cardSentenceStrings.en;

/** The card in the snake's own words: "If there is an enemy tail just ahead, I go forward." */
export function cardSentence(card: Card, language: Language): string {
  const words = cardSentenceStrings[language];
  const tests = testsOf(card);
  if (tests.length === 0) return words.always;
  const groups = groupsOf(card).map((group) => ({
    join: isOrGroup(group) ? "or" as const : "and" as const,
    clauses: clausesOf(tests.filter((test) => test.group === group), words, words.clause),
  }));
  if (groups.length === 1) return words.rule(list(groups[0].clauses, groups[0].join, words));
  const parts = groups.flatMap(({ join, clauses }) => {
    if (join === card.join || clauses.length === 1) return clauses;
    return join === "or" ? words.either(clauses) : clauses.join(` ${words.and} `);
  });
  return words.rule(parts.join(`, ${words[card.join]} `));
}

/**
 * Why a placement does not match, by the group that is nearest to holding. It starts in lower case.
 */
export function failureClause({ groups, tests }: Placement, language: Language): string {
  const words = cardSentenceStrings[language];
  const shortfall = (failed: RelativeTest[]): number =>
    isOrGroup(failed[0].group) ? 1 : failed.length;
  const [failed] = groups.filter(({ held }) => !held)
    .map(({ group }) => tests.filter((test) => test.group === group && !test.passed))
    .sort((a, b) => shortfall(a) - shortfall(b));
  if (isOrGroup(failed[0].group) && failed.length > 1) {
    return words.foundNothing(list(clausesOf(failed, words, words.expected), "or", words));
  }
  const distance = ({ ahead, right }: Offset): number => Math.abs(ahead) + Math.abs(right);
  const [nearest, ...others] = failed.sort((a, b) => distance(a) - distance(b));
  const expected = words.expected(nearest.element, nearest.negated, words.cell(nearest));
  return words.foundInstead(expected, nearest.found, others.length);
}

function list(clauses: string[], join: Join, words: Words): string {
  return clauses.join(`${clauses.length > 2 ? "," : ""} ${words[join]} `);
}

/** One clause for all the tests of a group that ask the same, with what must be there first. */
function clausesOf(tests: RelativeTest[], words: Words, say: Words["clause"]): string[] {
  const alike = groupBy(tests, ({ element, negated }) => `${negated} ${element}`);
  return [...alike.values()]
    .sort(([a], [b]) => Number(a.negated) - Number(b.negated))
    .map((same) => say(same[0].element, same[0].negated, placeOf(same, words)));
}

function placeOf(tests: RelativeTest[], words: Words): string {
  if (tests.length === 1) return words.cell(tests[0]);
  const quantity = quantityOf(tests[0]);
  // "No wall here or there" would be heard as "in neither", so "not-all" is always spelled out.
  if (tests.length === 2 && quantity !== "not-all" && tests.every(isNamedBriefly)) {
    return words.both(words.cell(tests[0]), words.cell(tests[1]), quantity);
  }
  return words.cells(quantity, tests.length, areaOf(tests, words));
}

function quantityOf({ group, negated }: RelativeTest): Quantity {
  if (isOrGroup(group)) return negated ? "not-all" : "some";
  return negated ? "none" : "all";
}

function isNamedBriefly({ ahead, right }: Offset): boolean {
  return ahead === 0 || right === 0;
}

/** Cells in more directions than this are just "around me". */
const MAX_DIRECTIONS = 3;

/** Where several cells lie. Whatever is said of them all is true of each. */
function areaOf(cells: Offset[], words: Words): string {
  const directions = [...groupBy(cells, words.direction)];
  if (directions.length === 1) return directions[0][0];
  if (directions.length > MAX_DIRECTIONS) return words.around;
  const side = { ahead: sharedSign(cells, "ahead"), right: sharedSign(cells, "right") };
  // Three directions on one side of the head are the whole of that side.
  if (directions.length === 3 && (side.ahead || side.right)) return words.side(side);
  return words.counts(directions.map(([direction, { length }]) => `${length} ${direction}`));
}

/** 0 unless all the cells are on the same side of the head along this axis. */
function sharedSign(cells: Offset[], axis: keyof Offset): number {
  const sign = Math.sign(cells[0][axis]);
  return cells.every((cell) => Math.sign(cell[axis]) === sign) ? sign : 0;
}
