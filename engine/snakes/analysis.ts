// Finds cards that can never decide a move. It may miss some, but what it reports is certain for
// every field, opponent and `choice`.
import { type Diagnostic, warning } from "../diagnostic.ts";
import { type Card, type Element, ELEMENTS, mirror, passes, type Snake } from "./card.ts";
import { type Clause, type Way, waysOf } from "./clauses.ts";
import { MIN_FIELD_SIZE } from "./types.ts";

interface Spot {
  right: number;
  ahead: number;
}

/** What each cell can still be, where a way has narrowed that down. */
type Knowledge = Map<string, Spot & { elements: readonly Element[] }>;

const MAX_ENEMIES = 3;
const AHEAD: Spot = { right: 0, ahead: 1 };
const OPEN: readonly Element[] = ["empty", "ownTail", "enemyTail"];
const OWN: readonly Element[] = ["ownBody", "ownTail"];

/** A warning for each such card, with its number (from 1) as the value `card`. */
export function cardWarnings({ cards }: Snake): Diagnostic[] {
  return cards.flatMap((card, index) => {
    if (!card.enabled) return [];
    const ways = waysOf(card).filter(isPossible);
    if (ways.length === 0) return [warning("snakes.never-matches", { card: index + 1 })];
    const earlier = cards.slice(0, index).findIndex((other) => shadows(other, ways));
    if (earlier < 0) return [];
    return [warning("snakes.never-reached", { card: index + 1, earlier: earlier + 1 })];
  });
}

/** Whether the card matches in the same direction whenever one of these ways does. */
function shadows(card: Card, ways: Way[]): boolean {
  if (!card.enabled) return false;
  const covers = [card, mirror(card)].flatMap(waysOf);
  return ways.every((way) => covers.some((cover) => cover.every((clause) => implies(way, clause))));
}

function implies(way: Way, clause: Clause): boolean {
  const known = knowledgeOf(way);
  const forces = (spot: Spot, elements: readonly Element[]): boolean =>
    clause.some((test) => key(test) === key(spot) && elements.every((e) => passes(test, e)));
  return forces(AHEAD, OPEN) ||
    way.some((given) =>
      given.every((test) => {
        const elements = elementsAt(known, test).filter((element) => passes(test, element));
        return elements.length === 0 || forces(test, elements);
      })
    );
}

function isPossible(way: Way): boolean {
  if (!isConsistent(knowledgeOf(way))) return false;
  return way.every((clause) =>
    clause.length === 1 || clause.some((test) => isConsistent(knowledgeOf([...way, [test]])))
  );
}

function knowledgeOf(way: Way): Knowledge {
  const known: Knowledge = new Map([[key(AHEAD), { ...AHEAD, elements: OPEN }]]);
  for (const [test, another] of way) {
    if (another) continue;
    const elements = elementsAt(known, test).filter((element) => passes(test, element));
    known.set(key(test), { right: test.right, ahead: test.ahead, elements });
  }
  return known;
}

function isConsistent(known: Knowledge): boolean {
  const spots = [...known.values()];
  const surely = (element: Element): Spot[] =>
    spots.filter(({ elements }) => elements.length === 1 && elements[0] === element);
  const inside = spots.filter(({ elements }) => !elements.includes("wall"));
  return spots.every(({ elements }) => elements.length > 0) &&
    surely("ownTail").length <= 1 &&
    surely("enemyTail").length <= MAX_ENEMIES &&
    surely("enemyHead").length <= MAX_ENEMIES &&
    hasRoomForNeck(known) &&
    surely("enemyHead").every((head) => touches(known, head, ["enemyBody", "enemyTail"])) &&
    surely("ownTail").every((tail) => isBesideHead(tail) || touches(known, tail, ["ownBody"])) &&
    hasRoomForWalls(surely("wall"), inside);
}

/** The segment behind the head is on one of its other three sides. */
function hasRoomForNeck(known: Knowledge): boolean {
  return neighbours({ right: 0, ahead: 0 }).filter((spot) => key(spot) !== key(AHEAD))
    .some((spot) => elementsAt(known, spot).some((element) => OWN.includes(element)));
}

/** The field is a rectangle around the head and all else that is not wall, and not a narrow one. */
function hasRoomForWalls(walls: Spot[], inside: Spot[]): boolean {
  const [left, right] = extent(inside.map((spot) => spot.right));
  const [back, front] = extent(inside.map((spot) => spot.ahead));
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

function touches(known: Knowledge, spot: Spot, wanted: Element[]): boolean {
  return neighbours(spot).some((next) =>
    (next.right !== 0 || next.ahead !== 0) &&
    elementsAt(known, next).some((element) => wanted.includes(element))
  );
}

function isBesideHead({ right, ahead }: Spot): boolean {
  return Math.abs(right) + Math.abs(ahead) === 1;
}

function neighbours({ right, ahead }: Spot): Spot[] {
  return [-1, 1].flatMap((by) => [{ right: right + by, ahead }, { right, ahead: ahead + by }]);
}

function elementsAt(known: Knowledge, spot: Spot): readonly Element[] {
  return known.get(key(spot))?.elements ?? ELEMENTS;
}

function key({ right, ahead }: Spot): string {
  return `${right},${ahead}`;
}
