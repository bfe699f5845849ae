import type { FunctionComponent } from "preact";
import type { Specimen } from "../../../engine/contest/trainer/breeder.ts";
import type { BoardView } from "../../../platform/arena/board_view.ts";
import type { Bilingual } from "../../../platform/language.ts";

export interface LocksProps {
  specimen: Specimen;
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
