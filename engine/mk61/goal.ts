import { keysOfScript } from "./key_script.ts";
import { machineWith } from "./machine/setup.ts";
import { viewMachine } from "./machine/view.ts";
import { type Move, type Place, readingAt, readingsOf } from "./readings.ts";
import { playKeys } from "./scenario.ts";
import type { Setup } from "./types.ts";

/** A program meets it if every trial, played from power-on, gives all its readings. */
export interface Mk61Goal {
  trials: Move[][];
  maxSteps?: number;
}

/** Where play first went otherwise than the moves say. `move` counts from 0. */
export type Slip =
  | { kind: "endless" | "error"; move: number }
  | { kind: "reading"; move: number; place: Place; expected: string; found: string };

export type Shortfall = (Slip & { trial: number }) | {
  kind: "too-long";
  steps: number;
  limit: number;
};

/** More than two hours of the real machine's time. */
const PATIENCE = 30_000;

export function findSlip(setup: Setup, moves: readonly Move[]): Slip | null {
  const machine = machineWith(setup);
  for (const [move, played] of moves.entries()) {
    if (!playKeys(machine, keysOfScript(played.keys), PATIENCE)) return { kind: "endless", move };
    const view = viewMachine(machine);
    if (view.error && played.display === undefined) return { kind: "error", move };
    for (const [place, expected] of readingsOf(played)) {
      const found = readingAt(view, place);
      if (found !== expected) return { kind: "reading", move, place, expected, found };
    }
  }
  return null;
}

/** Null if the program meets the goal. Wrong answers are reported before excess length. */
export function findShortfall(setup: Setup, { trials, maxSteps }: Mk61Goal): Shortfall | null {
  for (const [trial, moves] of trials.entries()) {
    const slip = findSlip(setup, moves);
    if (slip) return { ...slip, trial };
  }
  const steps = setup.program?.length ?? 0;
  return maxSteps && steps > maxSteps ? { kind: "too-long", steps, limit: maxSteps } : null;
}
