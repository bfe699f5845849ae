import { diffArrays } from "diff";
import type { FunctionComponent } from "preact";
import type { Candidate } from "../../../engine/contest/trainer/breeder.ts";
import type { BoardView } from "../../../platform/arena/board_view.ts";
import type { Bilingual } from "../../../platform/language.ts";

export interface LocksProps {
  candidate: Candidate;
  /** Absent while the locks cannot be changed. */
  onToggle?(part: number): void;
}

export interface ChangesProps {
  before: string;
  after: string;
}

/** How the trainer shows one game. */
export interface TrainerViews {
  /** The heading over the parts that can be locked, and how to lock one. */
  words: Bilingual<{ locks: string; locksHelp: string }>;
  board: BoardView<never>;
  /** Ticks a second at which a whole battle is worth watching. */
  speed: number;
  Locks: FunctionComponent<LocksProps>;
  Changes: FunctionComponent<ChangesProps>;
}

export type DiffStatus = "kept" | "added" | "removed";

/** The parts of two versions in one list, each with what became of it. */
export function diffParts<Part>(
  before: readonly Part[],
  after: readonly Part[],
  keyOf: (part: Part) => string,
): { part: Part; status: DiffStatus }[] {
  const comparator = (a: Part, b: Part): boolean => keyOf(a) === keyOf(b);
  return diffArrays([...before], [...after], { comparator }).flatMap(({ value, added, removed }) =>
    value.map((part) => ({ part, status: added ? "added" : removed ? "removed" : "kept" } as const))
  );
}
