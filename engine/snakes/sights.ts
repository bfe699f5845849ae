// A sight is one landmark that a snake can see: a head or a tail at some place in the 13×13 view
// around its own head, or the wall at some distance on one side. A move has few sights, however
// many cells the cards search for them, and each has its words in a brain's table.
import { MAX_TEAMS } from "../contest/scenario.ts";
import type { Element, PlacedTest } from "./card.ts";
import type { Field } from "./field.ts";
import { DIRECTIONS, pointFrom } from "./geometry.ts";
import { LAYOUT } from "./layout.ts";
import { MAX_FIELD_SIZE } from "./types.ts";

const { REACH, STRIDE } = LAYOUT;

/** A laying is a direction, plus 4 if the card is mirrored. A byte has a bit for each. */
const LAYINGS = 8;

const VIEW = 2 * REACH + 1;
const PLACES = VIEW * VIEW;

const ENEMY_TAIL = 0;
const ENEMY_HEAD = PLACES;
const OWN_TAIL = 2 * PLACES;
const WALLS = 3 * PLACES;
export const SIGHTS = WALLS + DIRECTIONS.length * REACH;

const FIRST_SIGHT: Partial<Record<Element, number>> = {
  enemyTail: ENEMY_TAIL,
  enemyHead: ENEMY_HEAD,
  ownTail: OWN_TAIL,
  wall: WALLS,
};

/** Bodies are no landmarks: listing their cells takes longer than probing for them. */
export function isLandmark(element: Element): boolean {
  return FIRST_SIGHT[element] !== undefined;
}

/** A place in the view, which for a card is the view of a snake that faces north. */
function placeAt(east: number, south: number): number {
  return (south + REACH) * VIEW + east + REACH;
}

/** For a card's place and a laying, the place in the view. */
const LAID_PLACES = new Uint8Array(PLACES * LAYINGS);

/** For the distance between two cells plus `FURTHEST`, a place, or −1 if it is out of view. */
const FURTHEST = MAX_FIELD_SIZE * STRIDE;
const PLACE_BY_OFFSET = new Int16Array(2 * FURTHEST).fill(-1);

for (let south = -REACH; south <= REACH; south++) {
  for (let east = -REACH; east <= REACH; east++) {
    const place = placeAt(east, south);
    PLACE_BY_OFFSET[FURTHEST + south * STRIDE + east] = place;
    for (let laying = 0; laying < LAYINGS; laying++) {
      const [x, y] = pointFrom([0, 0], DIRECTIONS[laying & 3], -south, laying < 4 ? east : -east);
      LAID_PLACES[place * LAYINGS + laying] = placeAt(x, y);
    }
  }
}

/**
 * In the words at `start`, marks each sight that puts the test's landmark under it. The mark is bit
 * `shift` plus the laying.
 */
export function markSights(
  { element, right, ahead }: PlacedTest,
  table: Int32Array,
  start: number,
  shift: number,
): void {
  const first = FIRST_SIGHT[element]!;
  for (let laying = 0; laying < LAYINGS; laying++) {
    const place = LAID_PLACES[placeAt(right, -ahead) * LAYINGS + laying];
    const mark = 1 << (shift + laying);
    if (first !== WALLS) table[start + first + place] |= mark;
    else {
      const east = place % VIEW - REACH;
      const south = ((place / VIEW) | 0) - REACH;
      for (let gap = 0; gap < Math.abs(east); gap++) {
        table[start + wallSight(east > 0 ? 1 : 3, gap)] |= mark;
      }
      for (let gap = 0; gap < Math.abs(south); gap++) {
        table[start + wallSight(south > 0 ? 2 : 0, gap)] |= mark;
      }
    }
  }
}

function wallSight(side: number, gap: number): number {
  return WALLS + side * REACH + gap;
}

/** What the snake whose turn it is can see: at most every wall, and every head and tail. */
const sights = new Int32Array(DIRECTIONS.length + 2 * MAX_TEAMS);

/** Lists the walls, heads and tails in view, and returns their number. */
export function seeLandmarks(field: Field, snake: number): number {
  const { heads, tails, lengths, size } = field;
  const head = heads[snake];
  const x = (head & (STRIDE - 1)) - REACH;
  const y = ((head / STRIDE) | 0) - REACH;
  let count = seeWall(0, 0, y);
  count = seeWall(count, 1, size - 1 - x);
  count = seeWall(count, 2, size - 1 - y);
  count = seeWall(count, 3, x);
  count = seePart(count, OWN_TAIL, tails[snake] - head);
  for (let enemy = 0; enemy < lengths.length; enemy++) {
    if (enemy === snake || lengths[enemy] === 0) continue;
    count = seePart(count, ENEMY_TAIL, tails[enemy] - head);
    if (lengths[enemy] > 1) count = seePart(count, ENEMY_HEAD, heads[enemy] - head);
  }
  return count;
}

/** The OR of the words at `start` for the `count` sights that are listed. */
export function lookUp(table: Int32Array, start: number, count: number): number {
  let word = 0;
  for (let index = 0; index < count; index++) word |= table[start + sights[index]];
  return word;
}

// These two always write, and count the entry only if it is in view: a branch would be a coin toss.

function seeWall(count: number, side: number, gap: number): number {
  sights[count] = wallSight(side, gap);
  return count + ((gap - REACH) >>> 31);
}

function seePart(count: number, first: number, offset: number): number {
  const place = PLACE_BY_OFFSET[FURTHEST + offset];
  sights[count] = first + place;
  return count + (~place >>> 31);
}
