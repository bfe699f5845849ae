import { type CompiledSnake, NOT_IN_TABLE } from "./compile.ts";
import type { Field } from "./field.ts";
import { listLandmarks, lookUp } from "./landmarks.ts";
import { probe, topScorers } from "./probes.ts";
import type { Choice } from "./types.ts";

export const NO_CARD = -1;

const NOT_LISTED = -1;

/** Finds the directions that a snake's cards ask for. `compile.ts` explains the table. */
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
  decide(snake: number, program: CompiledSnake, legal: number): number {
    const { alternatives, table } = program;
    const field = this.#field;
    const head = field.heads[snake];
    const legalPlacements = legal | legal << 4;
    let landmarks = NOT_LISTED;
    let card = NO_CARD;
    let matched = 0;
    let next = 0;
    for (; next < alternatives.length; next++) {
      const alternative = alternatives[next];
      if (matched !== 0 && alternative.card !== card) break;

      let placements = legalPlacements;
      if (alternative.start !== NOT_IN_TABLE) {
        if (landmarks === NOT_LISTED) landmarks = listLandmarks(field, snake);
        placements &= matchingPlacements(
          alternative.blank | lookUp(table, alternative.start, landmarks),
        );
      }
      matched |= probe(alternative.rest, field.codes, head, snake, placements);
      card = alternative.card;
    }

    this.card = matched === 0 ? NO_CARD : card;
    if (matched === 0) return legal;
    const directions = (matched | matched >> 4) & 0xF;
    if (!this.#picksBest || (directions & (directions - 1)) === 0) return directions;
    const { scoring } = alternatives[next - 1];
    return scoring.length > 0 ? topScorers(scoring, field.codes, head, snake, matched) : directions;
  }
}

/** In the low byte, the placements that nothing rules out and that satisfy all three clauses. */
function matchingPlacements(word: number): number {
  return ~word & word >> 8 & word >> 16 & word >> 24;
}
