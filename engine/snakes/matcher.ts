import { type Brain, NOT_IN_TABLE } from "./brain.ts";
import type { Field } from "./field.ts";
import { probe, topScorers } from "./probes.ts";
import { lookUp, seeLandmarks } from "./sights.ts";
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
    const { ways, table } = brain;
    const field = this.#field;
    const head = field.heads[snake];
    const legalLayings = legal | legal << 4;
    let sights = UNSEEN;
    let card = NO_CARD;
    let matched = 0;
    let next = 0;
    for (; next < ways.length; next++) {
      const way = ways[next];
      if (matched !== 0 && way.card !== card) break;

      let layings = legalLayings;
      if (way.start !== NOT_IN_TABLE) {
        if (sights === UNSEEN) sights = seeLandmarks(field, snake);
        layings &= matchingLayings(way.blank | lookUp(table, way.start, sights));
      }
      matched |= probe(way.rest, field.codes, head, snake, layings);
      card = way.card;
    }

    this.card = matched === 0 ? NO_CARD : card;
    if (matched === 0) return legal;
    const directions = (matched | matched >> 4) & 0xF;
    if (!this.#picksBest || (directions & (directions - 1)) === 0) return directions;
    const { scoring } = ways[next - 1];
    return scoring.length > 0 ? topScorers(scoring, field.codes, head, snake, matched) : directions;
  }
}

/** In the low byte, the layings that nothing rules out and that satisfy all three clauses. */
function matchingLayings(word: number): number {
  return ~word & word >> 8 & word >> 16 & word >> 24;
}
