import type { KeyName } from "../keys.ts";
import { CalculatorSession } from "../session.ts";
import type { ValueText } from "../types.ts";
import type { Shuffle } from "./maps.ts";
import { ALL_SQUARES } from "./protocol.ts";

/** `К[x] П→x0 ПП 78 С/П`, over the program's first cells: mix(X, R0). */
const CALL_MIX = [0x34, 0x60, 0x53, 0x78, 0x50];
const SHIP_ROUNDS = "7";
const SHOT_ROUNDS = "4";

/**
 * Our program stores neither ships nor shots, but works them out from the key in Rc. This has a
 * spare calculator run that routine for every square, since it depends on eight-digit rounding.
 */
export function shuffleOf(program: readonly number[], a: ValueText, c: ValueText): Shuffle {
  const mixAll = (rounds: string): number[] => {
    const calculator = new CalculatorSession();
    calculator.load({
      program: [...CALL_MIX, ...program.slice(CALL_MIX.length)],
      registers: { 0: rounds, 4: "10", a, c },
    });
    return ALL_SQUARES.map((square) => {
      calculator.press([...String(square), "RTN", "R/S"] as KeyName[]);
      return Number(calculator.run().x);
    });
  };
  return { ranks: mixAll(SHIP_ROUNDS), shots: mixAll(SHOT_ROUNDS).reverse() };
}
