import type { Brain } from "./brain.ts";
import type { Field } from "./field.ts";
import { probe, topScorers } from "./probes.ts";
import { lookUp, seeBodies, seeLandmarks } from "./sights.ts";
import type { Choice } from "./types.ts";

export const NO_CARD = -1;

const UNSEEN = -1;

/** Finds the directions that a snake's cards ask for. `brain.ts` explains the table. */
export class Matcher {
  /** The card that made the last decision, or `NO_CARD`. */
  card = NO_CARD;

  readonly #field: Field;
  readonly #picksBest: boolean;

  constructor(field: Field, choice: Choice) {
    this.#field = field;
    this.#picksBest = choice === "best";
  }

  /** The candidates among the legal moves. Both have a bit for each direction. */
  decide(snake: number, brain: Brain, legal: number): number {
    this.card = NO_CARD;
    const { ways, table } = brain;
    if (ways.length === 0) return legal;

    const field = this.#field;
    const head = field.heads[snake];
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
      if (way.rest.length > 0) layings = probe(way.rest, field.codes, head, snake, layings);
      matched |= layings;
      this.card = way.card;
    }

    if (matched === 0) {
      this.card = NO_CARD;
      return legal;
    }
    const directions = (matched | matched >> 4) & 0xF;
    if (!this.#picksBest || (directions & (directions - 1)) === 0) return directions;
    const { scoring } = ways[column - 1];
    return scoring.length > 0 ? topScorers(scoring, field.codes, head, snake, matched) : directions;
  }
}

/** In the low byte, the layings that nothing rules out and that satisfy all three clauses. */
function matchingLayings(word: number): number {
  return ~word & word >> 8 & word >> 16 & word >> 24;
}
