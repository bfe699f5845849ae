// The two Sea Battle programs, ours and the published one.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

export const PROGRAM_IDS = ["own", "published"] as const;

export type ProgramId = typeof PROGRAM_IDS[number];

/** Each routine with its first cell, in order. */
export const ROUTINES = {
  own: {
    newGame: 0,
    nextShot: 23,
    readEntry: 31,
    testShot: 37,
    markSunk: 46,
    countShips: 70,
    mix: 77,
  },
  published: {
    stop: 0,
    readEntry: 2,
    testBit: 8,
    findFree: 31,
    flipBit: 42,
    placeShips: 50,
    takeShot: 68,
    divide: 76,
    checkShot: 89,
  },
} as const;

export type Routine = keyof typeof ROUTINES.own | keyof typeof ROUTINES.published;

export function routineAt(program: ProgramId, cell: number): Routine {
  return Object.entries(ROUTINES[program]).findLast(([, first]) => first <= cell)![0] as Routine;
}

/** Where each program stops after a shot of 100 or more. Any other error is a bad start. */
export const BAD_SHOT_CELL: Record<ProgramId, number> = { own: 40, published: 91 };

/** Where each program waits once it has answered. */
export const WAITING_CELLS: Record<ProgramId, number[]> = { own: [31, 37, 77], published: [2] };

/** The listing is its author's, so the project holds only this. */
const PUBLISHED_SHA256 = "44f663a85fb444eb45aef4fe77bb96c4ed2e8ff8859dfe25aea207382ed25714";

export const PUBLISHED_LENGTH = 102;

/** The steps of a program, not counting the zeros after it. */
export function programLength(program: readonly number[]): number {
  return program.findLastIndex((byte) => byte !== 0) + 1;
}

/** Whether these are the 102 bytes of the published Sea Battle, with or without zeros after them. */
export function isPublished(program: readonly number[]): boolean {
  const bytes = Uint8Array.from(program.slice(0, programLength(program)));
  return bytesToHex(sha256(bytes)) === PUBLISHED_SHA256;
}
