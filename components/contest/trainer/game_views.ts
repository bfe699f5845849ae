import type { FunctionComponent } from "preact";
import type { Specimen } from "../../../engine/contest/trainer/breeder.ts";
import type { BattleGameId } from "../../../engine/game_id.ts";
import type { BoardView } from "../../arena/board_view.ts";
import { autowarViews } from "./autowar_views.tsx";
import { snakesViews } from "./snakes_views.tsx";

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
export interface GameViews {
  board: BoardView<never>;
  /** Ticks a second at which a whole battle is worth watching. */
  speed: number;
  Locks: FunctionComponent<LocksProps>;
  Changes: FunctionComponent<ChangesProps>;
}

export const GAME_VIEWS: Record<BattleGameId, GameViews> = {
  autowar: autowarViews,
  snakes: snakesViews,
};
