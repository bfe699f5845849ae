import { hexByte } from "../address.ts";
import type { Frame, Move, Place, Recording } from "./types.ts";

/** As a person would write it down: `17.`, `1.25 -46`. */
export function displayReading(display: string): string {
  return `${display.slice(0, -3).trim()} ${display.slice(-3).trim()}`.trim();
}

export function keysOfMoves(moves: readonly Move[]): string {
  return moves.map(({ keys }) => keys).join("\n");
}

/** Where each line of keys leaves the calculator, up to any that never ends. */
export function outcomesOf({ frames }: Recording): Frame[] {
  return frames.filter(({ line }, index) => line >= 0 && frames[index + 1]?.line !== line);
}

/** Whether a line's outcome is as the move says. ЕГГ0Г passes only where it is asked for. */
export function isAsSaid(outcome: Frame | undefined, move: Move): boolean {
  const { keys: _, display, counter, ...values } = move;
  if (!outcome || outcome.running) return false;
  return (display === undefined ? !outcome.error : display === displayReading(outcome.display)) &&
    (counter === undefined || counter === hexByte(outcome.counter)) &&
    Object.entries(values).every(([place, text]) =>
      (outcome.values[place as Place] ?? "0") === text
    );
}
