import type { Brain, CompiledWay } from "./brain.ts";
import type { Field } from "./field.ts";
import { Prober } from "./probes.ts";
import { seeBodies, seeLandmarks, sights } from "./sights.ts";
import type { Choice } from "./types.ts";

export const NO_CARD = -1;

const UNSEEN = -1;

/** Finds the directions that a snake's cards ask for. `brain.ts` explains the table. */
export class Matcher {
  /** The card that made the last decision, or `NO_CARD`. */
  card = NO_CARD;

  readonly #field: Field;
  readonly #prober: Prober;
  readonly #picksBest: boolean;

  constructor(field: Field, choice: Choice) {
    this.#field = field;
    this.#prober = new Prober(field.codes);
    this.#picksBest = choice === "best";
  }

  /** The candidates among the legal moves. Both have a bit for each direction. */
  decide(snake: number, brain: Brain, legal: number): number {
    this.card = NO_CARD;
    const { ways, table } = brain;
    if (ways.length === 0) return legal;

    const field = this.#field;
    this.#prober.aim(snake, field.heads[snake]);
    const landmarks = seeLandmarks(field, snake);
    const legalLayings = legal | legal << 4;
    let everything = UNSEEN;
    let matched = 0;
    let column = 0;
    for (; column < ways.length; column++) {
      const way = ways[column];
      if (matched !== 0 && way.card !== this.card) break;

      let word = way.blank | lookUp(table, ways.length, column, 0, landmarks);
      // Bodies take long to list, so first see whether they could make a match at all.
      let layings = legalLayings & matchingLayings(word | way.bodyBytes & ~0xFF);
      if (layings === 0) continue;
      if (way.bodyBytes !== 0) {
        if (everything === UNSEEN) everything = seeBodies(field, snake, landmarks);
        word |= lookUp(table, ways.length, column, landmarks, everything);
        layings &= matchingLayings(word);
      }
      if (way.restFrom < way.restTo) layings = this.#probe(brain, way, layings);
      matched |= layings;
      this.card = way.card;
    }

    if (matched === 0) {
      this.card = NO_CARD;
      return legal;
    }
    const directions = (matched | matched >> 4) & 0xF;
    if (!this.#picksBest || (directions & (directions - 1)) === 0) return directions;
    const way = ways[column - 1];
    return way.scoreFrom < way.scoreTo ? this.#topScorers(brain, way, matched) : directions;
  }

  #probe({ probes }: Brain, { restFrom, restTo }: CompiledWay, layings: number): number {
    for (let left = layings; left !== 0; left &= left - 1) {
      const laying = lowestBit(left);
      if (!this.#prober.holds(probes, restFrom, restTo, laying)) layings ^= 1 << laying;
    }
    return layings;
  }

  #topScorers({ probes }: Brain, { scoreFrom, scoreTo }: CompiledWay, layings: number): number {
    let top = 0;
    let directions = 0;
    for (let left = layings; left !== 0; left &= left - 1) {
      const laying = lowestBit(left);
      const score = this.#prober.score(probes, scoreFrom, scoreTo, laying);
      if (score < top) continue;
      directions = (score > top ? 0 : directions) | 1 << (laying & 3);
      top = score;
    }
    return directions;
  }
}

function lookUp(
  table: Int32Array,
  width: number,
  column: number,
  from: number,
  to: number,
): number {
  let word = 0;
  for (let index = from; index < to; index++) word |= table[sights[index] * width + column];
  return word;
}

/** In the low byte, the layings that nothing rules out and that satisfy all three clauses. */
function matchingLayings(word: number): number {
  return ~word & word >> 8 & word >> 16 & word >> 24;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
