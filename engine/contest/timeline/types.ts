// The messages between an arena on the page and its session in the worker.
import type { Ending, GameTypes, Moment, Standing } from "../game.ts";

export type Direction = 1 | -1;

/** Each move names where it starts, so that a restarted worker can carry it out. */
export type PlayheadMove<T extends GameTypes = GameTypes> =
  | { kind: "seek"; to: Moment }
  | { kind: "play"; from: Moment; ticks: number; breakpoints: T["breakpoint"][] }
  /** One step of this actor, or of any. */
  | { kind: "step"; from: Moment; direction: Direction; actor: number | null }
  | { kind: "search"; from: Moment; direction: Direction; breakpoints: T["breakpoint"][] };

export interface Frame<T extends GameTypes = GameTypes> {
  moment: Moment;
  ending: Ending | null;
  standing: Standing;
  picture: T["picture"];
  /** The step that led here. */
  lastStep: T["step"] | null;
  /** The breakpoint that stopped the move here, and the step that triggered it. */
  hit: { breakpoint: T["breakpoint"]; step: T["step"] } | null;
}

export type TimelineMark =
  | { kind: "contact"; tick: number }
  | { kind: "elimination"; tick: number; team: number };

/** How a battle goes from its start, as far as it has been played ahead. */
export interface BattleSummary {
  /** Each team's size at evenly spaced ticks, and at the last. */
  samples: { tick: number; sizes: number[] }[];
  marks: TimelineMark[];
  /** The last sample is where the battle ends. */
  complete: boolean;
  /** The work that it has taken so far, as `Battle.effort` counts it. */
  effort: number;
}
