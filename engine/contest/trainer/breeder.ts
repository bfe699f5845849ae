import type { Random } from "../../random.ts";
import type { Syntax } from "../game.ts";

/** A bot in training. */
export interface Candidate {
  text: string;
  /** The cards or lines that must stay, counted from 0. The numbers follow them as they move. */
  locked: number[];
}

/** Many mutants play the opening of a battle, which costs little, and the best `keep` go on. */
export interface Screening {
  broods: number;
  /** Mutants in each brood. */
  mutantCount: number;
  rounds: number;
  ticks: number;
  keep: number;
}

/** How much the trainer plays. Battles differ a hundredfold in cost, so each game has its own. */
export interface TrainingBudget {
  /** Rounds against each opponent, to learn which of them are a close match. */
  weightingRounds: number;
  /** The most opponents that play them in one generation. If there are more, they take turns. */
  weightedOpponents: number;
  /** Mutants in each generation, besides those that pass the screening. */
  mutantCount: number;
  screening?: Screening;
  /** In each, the remaining candidates play `rounds` of at most `ticks`, and the best `keep` go on. */
  stages: readonly { rounds: number; ticks?: number; keep: number }[];
  /** The fewest rounds worth playing against one opponent in a row. */
  minOpponentRounds: number;
  /** Rounds for each attempt to prune, their most ticks, and how many attempts there may be. */
  pruningRounds: number;
  pruningTicks?: number;
  pruningAttempts: number;
  /** Unseen rounds, for the start and again for the result. */
  examRounds: number;
}

/** All that the trainer knows of a game's bots. It never plays, so a page may import it. */
export interface Breeder {
  readonly syntax: Syntax<unknown>;
  /** The bot to start from when there is none. */
  readonly blank: string;
  readonly budget: TrainingBudget;
  /** The numbers of the cards or lines that can be locked. */
  parts(text: string): number[];
  /** One random change. It may come to nothing, or to a text with errors or over the cap. */
  mutate(candidate: Candidate, random: Random, cap?: number): Candidate;
  /** Edits that simplify it, largest first, to be tried one at a time. They too may fail. */
  simplifications(candidate: Candidate): (() => Candidate)[];
  /** The same program, with the parts that differ from the start's laid out for reading. */
  layOut?(candidate: Candidate, start: string): Candidate;
  /** Subtracted from its fitness, so that of two equal bots the smaller is preferred. */
  sizePenalty(text: string): number;
}

export type Weighted<T> = readonly (readonly [weight: number, item: T])[];

export function pickWeighted<T>(random: Random, choices: Weighted<T>): T {
  let roll = random.below(choices.reduce((total, [weight]) => total + weight, 0));
  return choices.find(([weight]) => (roll -= weight) < 0)![1];
}

/** The positions of the items that pass a test. */
export function indicesWhere<T>(
  items: readonly T[],
  test: (item: T, index: number) => boolean,
): number[] {
  return items.flatMap((item, index) => test(item, index) ? [index] : []);
}
