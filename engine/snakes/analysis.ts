// Finds cards that can never decide a move. It may miss some, but what it reports is certain for
// every field, opponent and `choice`.
import { type Diagnostic, warning } from "../diagnostic.ts";
import { type Card, type Element, ELEMENTS, mirror, passes, type Snake } from "./card.ts";
import { type Alternative, alternativesOf, type Clause } from "./clauses.ts";
import { MIN_FIELD_SIZE } from "./types.ts";

interface Offset {
  right: number;
  ahead: number;
}

/** What each cell can still be, where an alternative has narrowed that down. */
type Constraints = Map<string, Offset & { elements: readonly Element[] }>;

const MAX_ENEMIES = 3;
const AHEAD: Offset = { right: 0, ahead: 1 };
const OPEN: readonly Element[] = ["empty", "ownTail", "enemyTail"];
const OWN: readonly Element[] = ["ownBody", "ownTail"];

/** A warning for each such card, with its number (from 1) as the value `card`. */
export function cardWarnings({ cards }: Snake): Diagnostic[] {
  return cards.flatMap((card, index) => {
    if (!card.enabled) return [];
    const alternatives = alternativesOf(card).filter(isPossible);
    if (alternatives.length === 0) return [warning("snakes.never-matches", { card: index + 1 })];
    const earlier = cards.slice(0, index).findIndex((other) => shadows(other, alternatives));
    if (earlier < 0) return [];
    return [warning("snakes.never-reached", { card: index + 1, earlier: earlier + 1 })];
  });
}

/** Whether the card matches in the same direction whenever one of these alternatives does. */
function shadows(card: Card, alternatives: Alternative[]): boolean {
  if (!card.enabled) return false;
  const covers = [card, mirror(card)].flatMap(alternativesOf);
  return alternatives.every((alternative) =>
    covers.some((cover) => cover.every((clause) => implies(alternative, clause)))
  );
}

function implies(alternative: Alternative, clause: Clause): boolean {
  const known = constraintsOf(alternative);
  const forces = (offset: Offset, elements: readonly Element[]): boolean =>
    clause.some((test) => key(test) === key(offset) && elements.every((e) => passes(test, e)));
  return forces(AHEAD, OPEN) ||
    alternative.some((given) =>
      given.every((test) => {
        const elements = elementsAt(known, test).filter((element) => passes(test, element));
        return elements.length === 0 || forces(test, elements);
      })
    );
}

function isPossible(alternative: Alternative): boolean {
  if (!isConsistent(constraintsOf(alternative))) return false;
  return alternative.every((clause) =>
    clause.length === 1 ||
    clause.some((test) => isConsistent(constraintsOf([...alternative, [test]])))
  );
}

function constraintsOf(alternative: Alternative): Constraints {
  const known: Constraints = new Map([[key(AHEAD), { ...AHEAD, elements: OPEN }]]);
  for (const [test, another] of alternative) {
    if (another) continue;
    const elements = elementsAt(known, test).filter((element) => passes(test, element));
    known.set(key(test), { right: test.right, ahead: test.ahead, elements });
  }
  return known;
}

function isConsistent(known: Constraints): boolean {
  const offsets = [...known.values()];
  const surely = (element: Element): Offset[] =>
    offsets.filter(({ elements }) => elements.length === 1 && elements[0] === element);
  const inside = offsets.filter(({ elements }) => !elements.includes("wall"));
  return offsets.every(({ elements }) => elements.length > 0) &&
    surely("ownTail").length <= 1 &&
    surely("enemyTail").length <= MAX_ENEMIES &&
    surely("enemyHead").length <= MAX_ENEMIES &&
    hasRoomForNeck(known) &&
    surely("enemyHead").every((head) => touches(known, head, ["enemyBody", "enemyTail"])) &&
    surely("ownTail").every((tail) => isBesideHead(tail) || touches(known, tail, ["ownBody"])) &&
    hasRoomForWalls(surely("wall"), inside);
}

/** The segment behind the head is on one of its other three sides. */
function hasRoomForNeck(known: Constraints): boolean {
  return neighbours({ right: 0, ahead: 0 }).filter((offset) => key(offset) !== key(AHEAD))
    .some((offset) => elementsAt(known, offset).some((element) => OWN.includes(element)));
}

/** The field is a rectangle around the head and all else that is not wall, and not a narrow one. */
function hasRoomForWalls(walls: Offset[], inside: Offset[]): boolean {
  const [left, right] = extent(inside.map((offset) => offset.right));
  const [back, front] = extent(inside.map((offset) => offset.ahead));
  const across = walls.filter((wall) => wall.ahead >= back && wall.ahead <= front);
  const along = walls.filter((wall) => wall.right >= left && wall.right <= right);
  return !across.some((wall) => along.includes(wall)) &&
    gapAroundHead(across.map((wall) => wall.right)) >= MIN_FIELD_SIZE &&
    gapAroundHead(along.map((wall) => wall.ahead)) >= MIN_FIELD_SIZE;
}

function extent(coordinates: number[]): [number, number] {
  return [Math.min(0, ...coordinates), Math.max(0, ...coordinates)];
}

function gapAroundHead(walls: number[]): number {
  return Math.min(...walls.filter((at) => at > 0)) - Math.max(...walls.filter((at) => at < 0)) - 1;
}

function touches(known: Constraints, offset: Offset, wanted: Element[]): boolean {
  return neighbours(offset).some((next) =>
    (next.right !== 0 || next.ahead !== 0) &&
    elementsAt(known, next).some((element) => wanted.includes(element))
  );
}

function isBesideHead({ right, ahead }: Offset): boolean {
  return Math.abs(right) + Math.abs(ahead) === 1;
}

function neighbours({ right, ahead }: Offset): Offset[] {
  return [-1, 1].flatMap((by) => [{ right: right + by, ahead }, { right, ahead: ahead + by }]);
}

function elementsAt(known: Constraints, offset: Offset): readonly Element[] {
  return known.get(key(offset))?.elements ?? ELEMENTS;
}

function key({ right, ahead }: Offset): string {
  return `${right},${ahead}`;
}
