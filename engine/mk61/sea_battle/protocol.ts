// What the player types and what the display answers. Both programs keep to this.
import { ERROR_DISPLAY } from "../display_text.ts";
import type { KeyName } from "../keys.ts";
import type { Setup } from "../types.ts";

export const SQUARES = 100;
export const MOST_SHIPS = 99;

export const ALL_SQUARES: readonly number[] = Array.from(
  { length: SQUARES },
  (_, square) => square,
);

/** One thing that the player tells the calculator. */
export type Entry =
  | { kind: "start"; ships: number }
  | { kind: "fire"; square: number }
  | { kind: "admit" };

export type Answer =
  /** The published program can name 100, which is off the board. */
  | { kind: "shot"; square: number }
  | { kind: "hit"; left: number }
  | { kind: "calculator-wins" | "player-wins" | "error" | "other" };

/** The program with its two messages, and a fraction from which it draws ships and shots. */
export function seaBattleSetup(program: readonly number[], fraction: number): Setup {
  const registers = { a: "33333331", b: "-8.CEC6ABAe7", c: fraction.toFixed(7) };
  return { program, registers };
}

export function keysOf(entry: Entry): KeyName[] {
  const digits = (number: number): KeyName[] => [...String(number)] as KeyName[];
  if (entry.kind === "start") return [...digits(entry.ships), "RTN", "R/S"];
  return entry.kind === "fire" ? [...digits(entry.square), "R/S"] : ["1", "CHS", "R/S"];
}

export function readAnswer(display: string): Answer {
  if (display === ERROR_DISPLAY) return { kind: "error" };
  const text = display.trim();
  if (text === "33333331.") return { kind: "calculator-wins" };
  if (text === "-8CEC6-L-.") return { kind: "player-wins" };
  const number = /^-?\d+\.$/.test(text) ? Number(text) : NaN;
  if (number >= 0 && number <= SQUARES) return { kind: "shot", square: Math.abs(number) };
  return number >= -MOST_SHIPS && number < 0 ? { kind: "hit", left: -number } : { kind: "other" };
}
