import type { Random } from "../../random.ts";
import { SQUARES } from "./protocol.ts";

export const ALL_SQUARES: readonly number[] = Array.from(
  { length: SQUARES },
  (_, square) => square,
);

/** The fleet cut down or filled up at random to this many ships. The rest stay where they are. */
export function resizeFleet(fleet: readonly number[], ships: number, random: Random): number[] {
  const free = ALL_SQUARES.filter((square) => !fleet.includes(square));
  random.shuffle(free);
  return [...fleet, ...free].slice(0, ships);
}
