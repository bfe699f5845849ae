// A landmark is a head or a tail in some cell of the 13×13 view around a snake's own head, or the
// wall at some distance on one side. Few are in view at a time, however many cells the cards search
// for them. Each has a number, which indexes a compiled snake's table.
import { MAX_TEAMS } from "../contest/scenario.ts";
import type { Element, RelativeTest } from "./card.ts";
import { type Field, LAYOUT } from "./field.ts";
import { DIRECTIONS, pointFrom } from "./geometry.ts";
import { MAX_FIELD_SIZE } from "./types.ts";

const { REACH, STRIDE } = LAYOUT;

/** A placement is a direction, plus 4 if the card is mirrored. A byte has a bit for each. */
const PLACEMENTS = 8;

const VIEW = 2 * REACH + 1;
const VIEW_CELLS = VIEW * VIEW;

const ENEMY_TAIL = 0;
const ENEMY_HEAD = VIEW_CELLS;
const OWN_TAIL = 2 * VIEW_CELLS;
const WALLS = 3 * VIEW_CELLS;
export const LANDMARKS = WALLS + DIRECTIONS.length * REACH;

const FIRST_LANDMARK: Partial<Record<Element, number>> = {
  enemyTail: ENEMY_TAIL,
  enemyHead: ENEMY_HEAD,
  ownTail: OWN_TAIL,
  wall: WALLS,
};

/** Bodies are no landmarks: listing their cells takes longer than probing for them. */
export function isLandmark(element: Element): boolean {
  return FIRST_LANDMARK[element] !== undefined;
}

/** A cell of the view, which for a card is the view of a snake that faces north. */
function viewCellAt(east: number, south: number): number {
  return (south + REACH) * VIEW + east + REACH;
}

/** For a card's cell and a placement, the cell of the view. */
const TURNED_CELLS = new Uint8Array(VIEW_CELLS * PLACEMENTS);

/** For the distance between two cells plus `FURTHEST`, a cell of the view or −1. */
const FURTHEST = MAX_FIELD_SIZE * STRIDE;
const VIEW_CELL_BY_OFFSET = new Int16Array(2 * FURTHEST).fill(-1);

for (let south = -REACH; south <= REACH; south++) {
  for (let east = -REACH; east <= REACH; east++) {
    const viewCell = viewCellAt(east, south);
    VIEW_CELL_BY_OFFSET[FURTHEST + south * STRIDE + east] = viewCell;
    for (let placement = 0; placement < PLACEMENTS; placement++) {
      const [x, y] = pointFrom(
        [0, 0],
        DIRECTIONS[placement & 3],
        -south,
        placement < 4 ? east : -east,
      );
      TURNED_CELLS[viewCell * PLACEMENTS + placement] = viewCellAt(x, y);
    }
  }
}

/**
 * In the words at `start`, marks each landmark that puts the test's element under it. The mark is
 * bit `shift` plus the placement.
 */
export function markLandmarks(
  { element, right, ahead }: RelativeTest,
  table: Int32Array,
  start: number,
  shift: number,
): void {
  const first = FIRST_LANDMARK[element]!;
  for (let placement = 0; placement < PLACEMENTS; placement++) {
    const viewCell = TURNED_CELLS[viewCellAt(right, -ahead) * PLACEMENTS + placement];
    const mark = 1 << (shift + placement);
    if (first !== WALLS) table[start + first + viewCell] |= mark;
    else {
      const east = viewCell % VIEW - REACH;
      const south = ((viewCell / VIEW) | 0) - REACH;
      for (let gap = 0; gap < Math.abs(east); gap++) {
        table[start + wallLandmark(east > 0 ? 1 : 3, gap)] |= mark;
      }
      for (let gap = 0; gap < Math.abs(south); gap++) {
        table[start + wallLandmark(south > 0 ? 2 : 0, gap)] |= mark;
      }
    }
  }
}

function wallLandmark(side: number, gap: number): number {
  return WALLS + side * REACH + gap;
}

/** What the snake whose turn it is can see: at most every wall, and every head and tail. */
const inView = new Int32Array(DIRECTIONS.length + 2 * MAX_TEAMS);

/** Lists the walls, heads and tails in view, and returns their number. */
export function listLandmarks(field: Field, snake: number): number {
  const { heads, tails, lengths, size } = field;
  const head = heads[snake];
  const x = (head & (STRIDE - 1)) - REACH;
  const y = ((head / STRIDE) | 0) - REACH;
  let count = addWall(0, 0, y);
  count = addWall(count, 1, size - 1 - x);
  count = addWall(count, 2, size - 1 - y);
  count = addWall(count, 3, x);
  count = addPart(count, OWN_TAIL, tails[snake] - head);
  for (let enemy = 0; enemy < lengths.length; enemy++) {
    if (enemy === snake || lengths[enemy] === 0) continue;
    count = addPart(count, ENEMY_TAIL, tails[enemy] - head);
    if (lengths[enemy] > 1) count = addPart(count, ENEMY_HEAD, heads[enemy] - head);
  }
  return count;
}

/** The OR of the words at `start` for the `count` landmarks that are listed. */
export function lookUp(table: Int32Array, start: number, count: number): number {
  let word = 0;
  for (let index = 0; index < count; index++) word |= table[start + inView[index]];
  return word;
}

// These two always write, and count the entry only if it is in view: a branch would often
// mispredict.

function addWall(count: number, side: number, gap: number): number {
  inView[count] = wallLandmark(side, gap);
  return count + ((gap - REACH) >>> 31);
}

function addPart(count: number, first: number, offset: number): number {
  const viewCell = VIEW_CELL_BY_OFFSET[FURTHEST + offset];
  inView[count] = first + viewCell;
  return count + (~viewCell >>> 31);
}
