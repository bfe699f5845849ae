// A probe is a test made ready to be tried on the field's cells, in all eight placements at once.
// It is five numbers: the codes that pass it, and how far its cell is from the head in the
// placements north and east, as drawn and mirrored. South and west are the same distances
// backwards.
import type { Element, RelativeTest } from "./card.ts";
import { LAYOUT } from "./field.ts";

const { STRIDE, EMPTY, TAIL, HEAD, BODY, WALL } = LAYOUT;

/** A clause or a group. */
export interface Probes {
  readonly needsAll: boolean;
  readonly numbers: readonly number[];
}

const PROBE_LENGTH = 5;

const OWN = 0b0001;
const ENEMIES = 0b1110;
const ANYONE = OWN | ENEMIES;

const CODES: Record<Element, number> = {
  empty: ANYONE << EMPTY,
  wall: ANYONE << WALL,
  ownBody: OWN << BODY,
  ownTail: OWN << TAIL,
  enemyHead: ENEMIES << HEAD,
  enemyBody: ENEMIES << BODY,
  enemyTail: ENEMIES << TAIL,
};

export function compileProbes(tests: readonly RelativeTest[], needsAll: boolean): Probes {
  const numbers: number[] = [];
  for (const { element, negated, right, ahead } of tests) {
    const [north, south] = [0 - ahead * STRIDE, right * STRIDE | 0];
    const codes = negated ? ~CODES[element] : CODES[element];
    numbers.push(codes, north + right, ahead + south, north - right, ahead - south);
  }
  return { needsAll, numbers };
}

/** The placements, of those given, in which every group holds. */
export function probe(
  groups: readonly Probes[],
  codes: Uint8Array,
  head: number,
  snake: number,
  placements: number,
): number {
  for (let group = 0; group < groups.length && placements !== 0; group++) {
    const { needsAll, numbers } = groups[group];
    // One result settles a placement: a failure if all must pass, and a pass if one is enough.
    const flip = needsAll ? 0 : -1;
    let unsettled = placements;
    for (let at = 0; at < numbers.length && unsettled !== 0; at += PROBE_LENGTH) {
      unsettled &= passedIn(numbers, at, codes, head, snake) ^ flip;
    }
    placements &= unsettled ^ flip;
  }
  return placements;
}

/** The directions of those given placements that have the most passed tests in groups that hold. */
export function topScorers(
  groups: readonly Probes[],
  codes: Uint8Array,
  head: number,
  snake: number,
  placements: number,
): number {
  // A byte for each direction.
  let asDrawn = 0;
  let mirrored = 0;
  for (let group = 0; group < groups.length; group++) {
    const { needsAll, numbers } = groups[group];
    let held = placements;
    for (let at = 0; at < numbers.length && held !== 0; at += PROBE_LENGTH) {
      const passed = placements & passedIn(numbers, at, codes, head, snake);
      if (needsAll) held &= passed;
      else {
        asDrawn += spread(passed);
        mirrored += spread(passed >> 4);
      }
    }
    if (!needsAll) continue;
    const tests = (numbers.length / PROBE_LENGTH) | 0;
    asDrawn += Math.imul(spread(held), tests);
    mirrored += Math.imul(spread(held >> 4), tests);
  }
  return topBytes(asDrawn, mirrored);
}

/** A bit for each placement in which the probe passes. */
function passedIn(
  numbers: readonly number[],
  at: number,
  codes: Uint8Array,
  head: number,
  snake: number,
): number {
  const passing = numbers[at];
  const north = numbers[at + 1];
  const east = numbers[at + 2];
  const northMirrored = numbers[at + 3];
  const eastMirrored = numbers[at + 4];
  return passing >> (codes[head + north] ^ snake) & 1 |
    (passing >> (codes[head + east] ^ snake) & 1) << 1 |
    (passing >> (codes[head - north] ^ snake) & 1) << 2 |
    (passing >> (codes[head - east] ^ snake) & 1) << 3 |
    (passing >> (codes[head + northMirrored] ^ snake) & 1) << 4 |
    (passing >> (codes[head + eastMirrored] ^ snake) & 1) << 5 |
    (passing >> (codes[head - northMirrored] ^ snake) & 1) << 6 |
    (passing >> (codes[head - eastMirrored] ^ snake) & 1) << 7;
}

/** Moves the low four bits each into a byte of its own. */
function spread(bits: number): number {
  return Math.imul(bits & 0xF, 0x00204081) & 0x01010101;
}

/** A bit for each of the four bytes at which one of the two words has the greatest value. */
function topBytes(first: number, second: number): number {
  const north = Math.max(first & 0xFF, second & 0xFF);
  const east = Math.max(first >> 8 & 0xFF, second >> 8 & 0xFF);
  const south = Math.max(first >> 16 & 0xFF, second >> 16 & 0xFF);
  const west = Math.max(first >> 24, second >> 24);
  const top = Math.max(north, east, south, west);
  return +(north === top) | +(east === top) << 1 | +(south === top) << 2 | +(west === top) << 3;
}
