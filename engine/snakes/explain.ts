// Tries the cards cell by cell, and records every result. The matcher only says what a snake does;
// this says why.
import {
  blankCard,
  type Card,
  CARD_CENTRE,
  type Cell,
  columnOf,
  groupsOf,
  isOrGroup,
  passes,
  rowOf,
  testsOf,
} from "./card.ts";
import { type Direction, DIRECTIONS, type Point, pointFrom, samePoint } from "./geometry.ts";
import type { Surroundings } from "./position.ts";
import type { CardVerdict, CheckedTest, Choice, Explanation, Placement } from "./types.ts";

/** A living snake about to move. */
export interface Situation {
  /** Its cells, head first. */
  body: Point[];
  elementAt: Surroundings;
  choice: Choice;
  /** The move that it went on to make, if that is known. */
  made: Direction | null;
}

export type Reasoning = Omit<Explanation, "snake" | "moment" | "position">;

export function explainMove(cards: readonly Card[], situation: Situation): Reasoning {
  const legal = legalDirections(situation);
  const verdicts: CardVerdict[] = [];
  let card: number | null = null;
  let candidates = legal;
  for (const [index, tried] of cards.entries()) {
    if (!tried.enabled || card !== null || legal.length === 0) {
      verdicts.push({
        outcome: tried.enabled ? "unreached" : "off",
        placement: null,
        placements: [],
      });
      continue;
    }
    const verdict = tryCard(tried, situation, legal);
    verdicts.push(verdict);
    if (verdict.outcome !== "decided") continue;
    card = index;
    candidates = candidatesOf(verdict.placements, legal, situation.choice);
  }
  const direction = situation.made ?? (candidates.length === 1 ? candidates[0] : null);
  const reason = legal.length === 0 ? "blocked" : card === null ? "random" : "card";
  return { head: situation.body[0], reason, card, legal, candidates, direction, verdicts };
}

/** A card that asks for all that is not empty around the head, with `direction` at its top. */
export function cardFromSurroundings({ body, elementAt }: Situation, direction: Direction): Card {
  const card = blankCard();
  const cells = card.cells.map((_, cell): Cell => {
    const ahead = rowOf(CARD_CENTRE) - rowOf(cell);
    const right = columnOf(cell) - columnOf(CARD_CENTRE);
    const element = elementAt(pointFrom(body[0], direction, ahead, right));
    return cell === card.head || element === "empty" ? null : { element, negated: false, group: 1 };
  });
  return { ...card, cells };
}

function legalDirections({ body: [head, neck], elementAt }: Situation): Direction[] {
  return DIRECTIONS.filter((direction) => {
    const to = pointFrom(head, direction);
    return ["empty", "ownTail", "enemyTail"].includes(elementAt(to)) && !samePoint(to, neck);
  });
}

function tryCard(card: Card, situation: Situation, legal: Direction[]): CardVerdict {
  const placements = DIRECTIONS.flatMap((direction) =>
    [false, true].map((mirrored) => placeCard(card, situation, direction, mirrored))
  );
  const allowed = placements.filter(({ direction }) => legal.includes(direction));
  const matches = allowed.filter(({ matched }) => matched);
  if (matches.length > 0) {
    const taken = matches.filter(({ direction }) => direction === situation.made);
    const placement = leastBy(taken.length > 0 ? taken : matches, ({ score }) => -score);
    return { outcome: "decided", placement, placements };
  }
  const barred = placements.find(({ matched }) => matched);
  if (barred) return { outcome: "illegal", placement: barred, placements };
  const placement = leastBy(allowed, (placement) => missingTests(card, placement));
  return { outcome: "failed", placement, placements };
}

function placeCard(
  card: Card,
  situation: Situation,
  direction: Direction,
  mirrored: boolean,
): Placement {
  const tests = testsOf(card).map((test): CheckedTest => {
    const at = pointFrom(
      situation.body[0],
      direction,
      test.ahead,
      test.right * (mirrored ? -1 : 1),
    );
    const found = situation.elementAt(at);
    return { ...test, at, found, passed: passes(test, found) };
  });
  const groups = groupsOf(card).map((group) => {
    const results = tests.filter((test) => test.group === group).map(({ passed }) => passed);
    return { group, held: isOrGroup(group) ? results.includes(true) : !results.includes(false) };
  });
  const held = groups.filter(({ held }) => held).map(({ group }) => group);
  const matched = held.length === groups.length || (card.join === "or" && held.length > 0);
  const score = tests.filter(({ passed, group }) => passed && held.includes(group)).length;
  return { direction, mirrored, matched, score, groups, tests };
}

/** How many more tests would have to pass for a match. */
function missingTests(card: Card, { groups, tests }: Placement): number {
  const short = groups.map(({ group, held }) =>
    isOrGroup(group) ? Number(!held) : tests.filter((t) => t.group === group && !t.passed).length
  );
  return card.join === "or" ? Math.min(...short) : short.reduce((sum, count) => sum + count);
}

function candidatesOf(placements: Placement[], legal: Direction[], choice: Choice): Direction[] {
  const matches = placements.filter(({ matched, direction }) =>
    matched && legal.includes(direction)
  );
  const needed = choice === "best" ? Math.max(...matches.map(({ score }) => score)) : 0;
  return legal.filter((direction) =>
    matches.some((placement) => placement.direction === direction && placement.score >= needed)
  );
}

function leastBy<T>(items: T[], measure: (item: T) => number): T {
  return items.reduce((least, item) => measure(item) < measure(least) ? item : least);
}
