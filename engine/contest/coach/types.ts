// What the coach reports of team 0, and what a game supplies for it. docs/coach.md has the method.
import type { Moment } from "../game.ts";

/** Just before a step that shows a finding. */
export interface Sighting {
  moment: Moment;
  actor: number;
}

export interface Example extends Sighting {
  /** Counted from 0. */
  round: number;
  seed: number;
  isLost: boolean;
}

/** One kind of fault, as measured over all the rounds. */
export interface Finding<Kind extends string = string> {
  kind: Kind;
  /** The command or card that has the most of the cost. Null if no card decided. */
  part: number | null;
  /** In the game's one unit of cost, as a mean over the rounds. */
  cost: number;
  /** The share of the bot's turns that it took, as a mean over the rounds. */
  share: number;
  /** The rounds in which it happened. */
  rounds: number;
  /** Of that part, and from a lost round if it happened in one. */
  example: Example;
}

export interface ReviewPlan {
  /** The match's seed, in place of the scenario's. */
  seed: number;
  /** At least one is played. */
  rounds: number;
  /** No round begins once this much is spent. See `effort.ts`. */
  effort?: number;
  /** Cuts the round under way short, and ends the review. */
  signal?: { readonly aborted: boolean };
}

export interface Tally {
  rounds: number;
  wins: number;
  losses: number;
  /** Rounds that took too long or were stopped, and were judged as they then stood. */
  cutShort: number;
}

export interface Review<Kind extends string = string, Profile = unknown> extends Tally {
  /** Those worth mentioning, costliest first. */
  findings: Finding<Kind>[];
  /** Totals over the rounds. */
  profile: Profile;
}

/** What a round's charges are multiplied by, to give its costs and its shares of turns. */
export interface RoundScale {
  cost: number;
  turns: number;
}

/** Watches team 0 in one battle object, round after round, and charges its faults to a `Ledger`. */
export interface Observer<Kind extends string, Profile> {
  beginRound(): void;
  /** Plays the battle's next step. */
  playStep(moment: Moment): void;
  endRound(): RoundScale;
  /** Picks those worth mentioning from all that was charged. */
  select(findings: Finding<Kind>[], tally: Tally): Finding<Kind>[];
  profile(): Profile;
}
