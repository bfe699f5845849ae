import type { Signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import type { ScenarioOptions } from "../../../content/examples/example.ts";
import type { GameTypes } from "../../../engine/contest/game.ts";
import type { Frame } from "../../../engine/contest/timeline/types.ts";
import type { BattleGameId } from "../../../engine/descriptors.ts";
import type { NamedText } from "../../../engine/program.ts";
import type { Arena } from "../../../platform/arena/arena.ts";
import type { BoardProps } from "../../../platform/arena/board.tsx";
import type { BoardView } from "../../../platform/arena/board_view.ts";
import type { Language } from "../../../platform/language.ts";

export interface ExampleSourceProps<T extends GameTypes> {
  arena: Arena<T>;
  names: readonly string[];
  /** Whose program this is. */
  team: number;
  text: string;
  /** Absent for an exercise's opponent. */
  onChange?(text: string): void;
  /** The reader has asked to edit. */
  editing: boolean;
  /** Laid over the props of the example's board: an overlay, another picture, a selection. */
  board: Signal<Partial<BoardProps<T["picture"]>>>;
  /** Shows another side's program. */
  onShow(team: number): void;
}

/** What a game gives the manual. All but `loadSource` counts against a page's 50 kB of script. */
export interface ExampleKit<T extends GameTypes> {
  game: BattleGameId;
  view: BoardView<T["picture"]>;
  /** A program at rest. It prerenders. */
  Listing: FunctionComponent<{ text: string }>;
  /** A team's live figures, in a few characters. */
  measure(frame: Frame<T>, team: number, lang: Language): ComponentChildren;
  /** Takes the listing's place once the example is touched: it edits, and says why. */
  loadSource(): Promise<FunctionComponent<ExampleSourceProps<T>>>;
}

/** An example in one language, as plain JSON. */
export interface ExampleData {
  sides: NamedText[];
  options: ScenarioOptions;
  speed: number;
  follow: number | null;
  rounds: number | null;
}
