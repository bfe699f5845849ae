// The registers of either program, read as the maps and counters that they are.
import type { CalculatorView, RegisterName } from "../types.ts";
import { ALL_SQUARES, SQUARES } from "./protocol.ts";

type Registers = CalculatorView["registers"];

/** What our program's key decides. */
export interface Shuffle {
  /** For each square, its place in the shuffle. The first n places are ships. */
  ranks: number[];
  /** All its shots, in order. */
  shots: number[];
}

export interface Maps {
  afloat: number[];
  /** Empty for the published program, which wipes a ship's bit when it sinks. */
  sunk: number[];
  fired: number[];
  /** Unknown for the published program until it draws it. */
  nextShot: number | null;
}

/** Where a map keeps one square: a bit of a hex digit, counted from 1 after the point. */
export interface Bit {
  register: RegisterName;
  digit: number;
  value: number;
}

export const PUBLISHED_MAPS = { ships: 2, shots: 6 } as const;

/** The published program deals squares out to four registers in turn, then along seven digits. */
export function publishedBit(firstRegister: number, square: number): Bit {
  const index = Math.floor(square / 4);
  const register = String(firstRegister + square % 4) as RegisterName;
  return { register, digit: index % 7 + 1, value: [1, 8, 4, 2][Math.floor(index / 7)] };
}

/** Ours counts back from the end of R9, 28 bits a register, by how far the ship's rank lies below n. */
function sunkBit(rank: number, ships: number): Bit {
  const index = ships - rank + 3;
  const register = String(9 - Math.floor(index / 28)) as RegisterName;
  return { register, digit: 7 - Math.floor(index % 28 / 4), value: 1 << index % 4 };
}

function isSet(registers: Registers, { register, digit, value }: Bit): boolean {
  const decimals = registers[register].split(".")[1];
  return (parseInt(decimals[digit - 1], 16) & value) !== 0;
}

export function publishedMaps(registers: Registers): Maps {
  const squares = (first: number): number[] =>
    ALL_SQUARES.filter((square) => isSet(registers, publishedBit(first, square)));
  const { ships, shots } = PUBLISHED_MAPS;
  return { afloat: squares(ships), sunk: [], fired: squares(shots), nextShot: null };
}

export function ownMaps(registers: Registers, { ranks, shots }: Shuffle): Maps {
  const ships = Number(registers[5]);
  const squares = ships < SQUARES ? ALL_SQUARES.filter((square) => ranks[square] < ships) : [];
  const isSunk = (square: number): boolean => isSet(registers, sunkBit(ranks[square], ships));
  const fired = squares.length > 0 ? Math.max(0, SQUARES - Number(registers[2])) : 0;
  return {
    afloat: squares.filter((square) => !isSunk(square)),
    sunk: squares.filter(isSunk),
    fired: shots.slice(0, fired),
    nextShot: squares.length > 0 ? shots[fired] ?? null : null,
  };
}
