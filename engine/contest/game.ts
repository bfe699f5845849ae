import type { BattleGameId } from "../descriptors.ts";
import type { Parsed } from "../diagnostic.ts";
import type { Job } from "../job.ts";
import type { Review, ReviewPlan } from "./coach/types.ts";

/** The fields that every battle scenario has, once it is read and its defaults are filled in. */
export interface BattleScenario {
  game: BattleGameId;
  rules: number;
  programs: string[];
  seed: number;
  ticks: number;
}

/** A point in a battle: after `tick` whole ticks and `step` steps of the next one. */
export interface Moment {
  tick: number;
  step: number;
}

export const START: Moment = { tick: 0, step: 0 };
/** Later than any moment. Seeking to it stops where the battle ends. */
export const END: Moment = { tick: Number.MAX_SAFE_INTEGER, step: 0 };

export function momentOf({ tick, step }: Moment): Moment {
  return { tick, step };
}

export function isBefore(a: Moment, b: Moment): boolean {
  return a.tick < b.tick || (a.tick === b.tick && a.step < b.step);
}

/** The record of the smallest thing that happens: a robot's command or a snake's move. */
export interface Step {
  team: number;
  /** The robot's birth number, or the snake's number. */
  actor: number;
}

/** Why a battle is over: the limit, too few teams left, or a tick in which nobody could move. */
export type Ending = "limit" | "elimination" | "standstill";

/** How things stand, as if the battle ended now. The arrays have an entry for each team. */
export interface Standing {
  winner: number | null;
  /** Robots, or length. */
  sizes: number[];
  /** What a match adds up: shares of a win in AutoWar, lengths for snakes. */
  scores: number[];
}

/** The types that a game fills in. All but `program` and `checkpoint` are sent to the page. */
export interface GameTypes {
  program: unknown;
  scenario: BattleScenario;
  /** What `cli run` prints. */
  result: { tick: number; winner: number | null };
  step: Step;
  checkpoint: unknown;
  /** All that a board needs to draw one moment and the way into it, mostly in typed arrays. */
  picture: unknown;
  breakpoint: unknown;
  /** For each kind of question that the debugger asks: what it sends and what it gets back. */
  questions: Record<string, { ask: unknown; answer: unknown }>;
}

/** A game's text form. It has an entry point of its own, so that a page pulls in no engine. */
export interface Syntax<Program> {
  parse(text: string): Parsed<Program>;
  /** The canonical text. Parsing it gives the same program. */
  print(program: Program): string;
  /** For a game whose canonical text has notes, names or labels: only what decides its moves. */
  printBehaviour?(program: Program): string;
  /** The text without comments and notes, for short links. It behaves the same. */
  strip(text: string): string;
  /** Commands, or cards: what a contest's cap counts. */
  size(program: Program): number;
  /** For a game whose programs carry their own name. */
  name?(program: Program): string;
  /** For a game with a binary format: its usual ending, and its reader. */
  binary?: { ending: string; read(bytes: Uint8Array): Parsed<Program> };
}

export interface Battle<T extends GameTypes = GameTypes> {
  /** Whole ticks played. */
  readonly tick: number;
  /** Steps made in the tick that is under way. A tick's last step turns this back to 0. */
  readonly step: number;
  /** Null while the battle goes on. Raising `tickLimit` takes back a "limit" ending. */
  readonly ending: Ending | null;
  /** Attacks or bites that have landed so far. */
  readonly contacts: number;
  /**
   * The work that this object has done, in the units of `effort.ts`. Every tick and step adds to
   * it, and neither `restart` nor `restore` takes it back. No result depends on it.
   */
  readonly effort: number;
  tickLimit: number;

  /** Robots, or length. */
  sizeOf(team: number): number;
  /** Whether it has a robot, or is a snake of two cells or more. */
  isAlive(team: number): boolean;
  /**
   * Plays on without recording steps, until `tick` whole ticks are done or the battle ends. It
   * begins no tick once `effort` has reached the limit.
   */
  playTo(tick: number, effortLimit?: number): void;
  /** Plays one step and returns its record. Null if the battle is, or turns out to be, over. */
  playStep(): T["step"] | null;
  /** Goes back to the start with another seed, keeping its buffers. */
  restart(seed: number): void;
  save(): T["checkpoint"];
  restore(checkpoint: T["checkpoint"]): void;

  standing(): Standing;
  result(): T["result"];
  /** The present state, with the effects of the steps that just led to it. */
  picture(recent: readonly T["step"][]): T["picture"];
}

/** A battle's past, for the questions that need more than its present state. */
export interface History<T extends GameTypes = GameTypes> {
  readonly scenario: T["scenario"];
  /** The moment that is asked about. */
  readonly now: Moment;
  /** A battle of the caller's own at that moment, to be played on freely. */
  at(moment: Moment): Job<Battle<T>>;
}

export type Answers<T extends GameTypes> = {
  [Kind in keyof T["questions"]]: (
    ask: T["questions"][Kind]["ask"],
    history: History<T>,
  ) => Job<T["questions"][Kind]["answer"]>;
};

/** A figure of team 0 that a level's goal can ask for. The goal may mark some cells. */
export type Measure<Result> = (
  result: Result,
  isMarked: (x: number, y: number) => boolean,
) => number;

/** All that the arena, the timeline, contests and the command line know of a battle game. */
export interface BattleGame<T extends GameTypes = GameTypes> {
  readonly id: BattleGameId;
  readonly syntax: Syntax<T["program"]>;
  /** One for each of the descriptor's `measures`. */
  readonly measures: Record<string, Measure<T["result"]>>;
  /** Checks a scenario from outside, its programs too, and fills in the defaults. */
  readScenario(data: unknown): Parsed<T["scenario"]>;
  /** Takes a scenario that `readScenario` would accept. A repeated program is compiled once. */
  start(scenario: T["scenario"]): Battle<T>;
  /** Whether this step triggers the breakpoint, and whether to stop before or after it. */
  stopsAt(breakpoint: T["breakpoint"], step: T["step"]): "before" | "after" | null;
  /** Team 0's profile over many rounds, and the coach's findings. */
  review(scenario: T["scenario"], plan: ReviewPlan): Job<Review>;
  readonly answers: Answers<T>;
}

export type BattleGames = Record<BattleGameId, BattleGame>;
