import type { VNode } from "preact";
import type { GameTypes } from "../../engine/contest/game.ts";
import { useSite } from "../site_context.tsx";
import type { Arena } from "./arena.ts";
import { Board, type BoardProps } from "./board.tsx";
import type { Opening } from "./opening.ts";
import { momentWords } from "./strings.ts";

export interface ArenaBoardProps<T extends GameTypes> extends Partial<BoardProps<T["picture"]>> {
  arena: Arena<T>;
  view: BoardProps<T["picture"]>["view"];
  names: readonly string[];
  /** Shown until the arena has a frame. */
  opening?: Opening;
}

/** A board that follows an arena. A tap selects, unless a prop of `Board` says otherwise. */
export function ArenaBoard<T extends GameTypes>(props: ArenaBoardProps<T>): VNode {
  const { arena, opening, ...board } = props;
  const { lang } = useSite();
  const frame = arena.frame.value ?? opening;
  const sizes = frame?.standing.sizes.map((size, team) => `${board.names[team]}: ${size}.`) ?? [];
  return (
    <Board
      {...board}
      picture={board.picture ?? frame?.picture ?? null}
      glide={board.picture ? board.glide : arena.frame.value?.glide}
      selected={board.selected === undefined ? arena.selected.value : board.selected}
      summary={[`${momentWords(frame?.moment, lang)}.`, ...sizes].join(" ")}
      onPick={board.onPick ?? ((_, actor) => arena.selected.value = actor)}
    />
  );
}
