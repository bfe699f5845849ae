// A probe is a test packed into one number, to be tried on the field's cells directly: the codes
// that pass it, its place on the card, and whether it is the last of its clause or group.
import { type Element, isOrGroup, type PlacedTest } from "./card.ts";
import { BODY, EMPTY, HEAD, TAIL, WALL } from "./field.ts";
import { LAID_OFFSETS, LAYINGS, placeAt } from "./sights.ts";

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

const PLACE_SHIFT = WALL + 4;
const ALL_CODES = (1 << PLACE_SHIFT) - 1;
const LAST = 1 << (PLACE_SHIFT + 8);
const NEEDS_ALL = LAST << 1;

/** Adds the probes of one clause or group to a list. */
export function addProbes(probes: number[], tests: readonly PlacedTest[]): void {
  for (const { element, negated, right, ahead } of tests) {
    const codes = negated ? CODES[element] ^ ALL_CODES : CODES[element];
    probes.push(codes | placeAt(right, -ahead) << PLACE_SHIFT);
  }
  probes[probes.length - 1] |= isOrGroup(tests[0].group) ? LAST : LAST | NEEDS_ALL;
}

/** Tries probes on the cells around one snake's head. */
export class Prober {
  readonly #codes: Uint8Array;
  #snake = 0;
  #head = 0;

  constructor(codes: Uint8Array) {
    this.#codes = codes;
  }

  aim(snake: number, head: number): void {
    this.#snake = snake;
    this.#head = head;
  }

  /** Whether each clause in `probes[from…to]` has a probe that passes. */
  holds(probes: Int32Array, from: number, to: number, laying: number): boolean {
    for (let index = from; index < to; index++) {
      if (this.#passes(probes[index], laying)) {
        while (!(probes[index] & LAST)) index++;
      } else if (probes[index] & LAST) return false;
    }
    return true;
  }

  /** The passed probes of those groups in `probes[from…to]` that hold. */
  score(probes: Int32Array, from: number, to: number, laying: number): number {
    let score = 0;
    let passed = 0;
    for (let index = from, first = from; index < to; index++) {
      const probe = probes[index];
      passed += this.#passes(probe, laying);
      if (!(probe & LAST)) continue;
      if (!(probe & NEEDS_ALL) || passed > index - first) score += passed;
      passed = 0;
      first = index + 1;
    }
    return score;
  }

  #passes(probe: number, laying: number): number {
    const offset = LAID_OFFSETS[(probe >> PLACE_SHIFT & 0xFF) * LAYINGS + laying];
    return probe >> (this.#codes[this.#head + offset] ^ this.#snake) & 1;
  }
}
