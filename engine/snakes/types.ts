import type { BattleScenario, Ending, Moment, Step } from "../contest/game.ts";
import type { Card, Element, Group, RelativeTest, Snake } from "./card.ts";
import type { SnakesSettings } from "./descriptor.ts";
import type { Direction, Point } from "./geometry.ts";

export type { Direction, Point };

export const FIELD_SIZE = 25;
export const MIN_FIELD_SIZE = 5;
export const MAX_FIELD_SIZE = 40;
export const START_LENGTH = 10;
export const DEFAULT_TICKS = 550;
export const DEFAULT_ROUNDS = 15;

/** How a card that matched several directions picks among them. */
export const CHOICES = ["random", "best"] as const;

export type Choice = typeof CHOICES[number];

/** Each snake's cells, head first. One cell is a dead snake, and none an eaten one. */
export type Position = Point[][];

export interface SnakesScenario extends BattleScenario, SnakesSettings {
  game: "snakes";
  /** Only together with `snakes`. The field is `FIELD_SIZE` wide without it. */
  size?: number;
  /** In place of the standard start. */
  snakes?: Position;
}

export interface SnakesResult {
  tick: number;
  winner: number | null;
  lengths: number[];
  snakes: Position;
}

/** One snake's turn. `team` and `actor` are both its number. */
export interface SnakesStep extends Step {
  /** Null if it was blocked. */
  direction: Direction | null;
  /** The directions that the move was drawn from. */
  candidates: Direction[];
  /** The deciding card's index in `Snake.cards`. Null for a random move and for none. */
  card: number | null;
  /** The head before and after. */
  from: Point;
  to: Point;
  /** The cell that its tail left. Null if it bit or was blocked. */
  vacated: Point | null;
  /** The snake that lost its tail, the cell `to`. */
  bitten: number | null;
}

export interface SnakesPicture {
  size: number;
  snakes: Position;
  /** From the passports, as `#rrggbb`. */
  colours: (string | null)[];
  /** The steps that just led here, oldest first. */
  moves: SnakesStep[];
}

export type SnakesBreakpoint =
  /** Stops before the move. A null card stands for a move that no card decided. */
  | { kind: "card"; snake: number; card: number | null }
  /** Stops after a bite that this snake gave or took, or after any if it is null. */
  | { kind: "bite"; snake: number | null };

/**
 * A snake's last move, its next one (others may move first), or what it would do if its turn came
 * right now, which is the question to ask of a drawn position.
 */
export interface MoveQuery {
  snake: number;
  move: "last" | "next" | "now";
}

export interface CheckedTest extends RelativeTest {
  /** It may be beyond the field. */
  at: Point;
  found: Element;
  passed: boolean;
}

/** A card placed on the field with its top towards `direction`, and how it matched there. */
export interface Placement {
  direction: Direction;
  mirrored: boolean;
  matched: boolean;
  /** The passed tests of the groups that held: what `"best"` compares. */
  score: number;
  groups: { group: Group; held: boolean }[];
  tests: CheckedTest[];
}

export interface CardVerdict {
  /** "illegal": it matched only where the snake cannot go. "unreached": an earlier card decided. */
  outcome: "decided" | "failed" | "illegal" | "unreached" | "off";
  /** The placement that matched, or the closest to matching. Null for a card that was not tried. */
  placement: Placement | null;
  /** All eight, the illegal directions too. Empty for a card that was not tried. */
  placements: Placement[];
}

export interface Explanation {
  snake: number;
  /** The moment just before the move, and the field as the snake saw it then. */
  moment: Moment;
  position: Position;
  head: Point;
  /** "random": no card matched. */
  reason: "card" | "random" | "blocked";
  card: number | null;
  legal: Direction[];
  /** With more than one, the move is drawn at random. */
  candidates: Direction[];
  /** Null if it is blocked, or if the move is "now" and has several candidates. */
  direction: Direction | null;
  /** One for each of the snake's cards. */
  verdicts: CardVerdict[];
}

/** How a snake's turns were decided, from the start to the moment asked about. */
export interface Firings {
  /** One count for each of the snake's cards. */
  cards: number[];
  random: number;
  blocked: number;
}

export type SnakesQuestions = {
  /** Null if there is no such move: the snake has not moved yet, is dead, or the round is over. */
  why: { ask: MoveQuery; answer: Explanation | null };
  firings: { ask: { snake: number }; answer: Firings };
  /** The moment before the first move that a card decides. Null if there is none up to `until`. */
  firstFiring: { ask: { snake: number; card: number; until: Moment }; answer: Moment | null };
  /** All that is not empty around the head at that move. Up is `direction`, or else the move's. */
  surroundings: { ask: MoveQuery & { direction?: Direction }; answer: Card | null };
};

export interface SnakesCheckpoint {
  readonly position: Position;
  readonly tick: number;
  readonly step: number;
  readonly contacts: number;
  readonly random: number;
  /** The snakes that have yet to move in this tick, in order. */
  readonly waiting: number[];
  readonly anyMoved: boolean;
  readonly earlyEnding: Ending | null;
  readonly firings: Int32Array;
}

export interface SnakesTypes {
  program: Snake;
  scenario: SnakesScenario;
  result: SnakesResult;
  step: SnakesStep;
  checkpoint: SnakesCheckpoint;
  picture: SnakesPicture;
  breakpoint: SnakesBreakpoint;
  questions: SnakesQuestions;
}
