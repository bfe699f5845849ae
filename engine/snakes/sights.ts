// A sight is one thing that a snake can see: a part of a snake at some place in the 13×13 view
// around its head, or the wall at some distance on one side. A move has few sights, since most of
// the field is empty, and each is a row in a brain's table.
import type { Element } from "./card.ts";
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
const ENEMY_BODY = 3 * PLACES;
const OWN_BODY = 4 * PLACES;
const WALLS = 5 * PLACES;
export const SIGHTS = WALLS + DIRECTIONS.length * REACH;

const FIRST_SIGHT = {
  enemyTail: ENEMY_TAIL,
  enemyHead: ENEMY_HEAD,
  ownTail: OWN_TAIL,
  enemyBody: ENEMY_BODY,
  ownBody: OWN_BODY,
};

/** A place in the view, which for a card is the view of a snake that faces north. */
export function placeAt(east: number, south: number): number {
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

/** Calls `mark` for each sight that puts the element under a card's place, and in which laying. */
export function forEachSight(
  element: Exclude<Element, "empty">,
  cardPlace: number,
  mark: (sight: number, laying: number) => void,
): void {
  for (let laying = 0; laying < LAYINGS; laying++) {
    const place = LAID_PLACES[cardPlace * LAYINGS + laying];
    if (element !== "wall") mark(FIRST_SIGHT[element] + place, laying);
    else {
      const east = place % VIEW - REACH;
      const south = Math.floor(place / VIEW) - REACH;
      for (let gap = 0; gap < Math.abs(east); gap++) mark(wallSight(east > 0 ? 1 : 3, gap), laying);
      for (let gap = 0; gap < Math.abs(south); gap++) {
        mark(wallSight(south > 0 ? 2 : 0, gap), laying);
      }
    }
  }
}

function wallSight(side: number, gap: number): number {
  return WALLS + side * REACH + gap;
}

/** What the snake whose turn it is can see, as filled in by the two functions below. */
const sights = new Int32Array(PLACES + DIRECTIONS.length + 1);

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

/** Adds the bodies in view to the `count` sights that are listed, and returns the new number. */
export function seeBodies(field: Field, snake: number, count: number): number {
  const { heads, lengths } = field;
  const head = heads[snake];
  for (let owner = 0; owner < lengths.length; owner++) {
    const first = owner === snake ? OWN_BODY : ENEMY_BODY;
    for (let index = lengths[owner] - 2; index > 0; index--) {
      count = seePart(count, first, field.segment(owner, index) - head);
    }
  }
  return count;
}

/** The OR of a table's words in one column, over the sights listed at `from…to`. */
export function lookUp(
  table: Int32Array,
  width: number,
  column: number,
  from: number,
  to: number,
): number {
  let word = 0;
  for (let index = from; index < to; index++) {
    word |= table[Math.imul(sights[index], width) + column];
  }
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
